package org.sayso.engine.store;

import com.google.common.collect.ObjectArrays;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.read.StateWriter;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.Folding;

/** What the user taught. Nothing but the user changes or removes a binding. */
public final class TaughtStore {
  private static final String SELECT =
      "SELECT phrase, package_name, version_code, element_hash, context, label, usage_count, approved_hash, owner FROM taught_commands ";
  private static final String WHERE_KEY =
      " WHERE package_name = ? AND folded_phrase = ? AND version_code = ?";

  private static final String WHERE_IMPORTED =
      " WHERE folded_phrase = ? AND command_id IN (SELECT command_id FROM generated_commands WHERE element_hash = ?)";

  /** The screen that a phrase was taught on, and its element there. */
  public record TaughtElement(Screen screen, Node node) {
    String save() {
      return StateWriter.write(StoredForm.of(screen, other -> other == node));
    }

    /** Whether a node of another screen may be this one, and so needs its words to be compared. */
    public boolean mayBe(Node other) {
      return node.view().hasLabel()
          && other.role() == node.role()
          && other.view().resourceId().equals(node.view().resourceId());
    }

    static TaughtElement parse(String saved, long versionCode, long position) {
      try {
        Screen screen = ScreenFiles.parse(saved, versionCode);
        return new TaughtElement(screen, screen.nodes().get((int) position));
      } catch (BadInputException | IndexOutOfBoundsException e) {
        throw new BadInputException("device.db: the screen of a taught phrase is damaged", e);
      }
    }
  }

  private final Sql sql;
  private final Clock clock;

  public TaughtStore(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Replaces what the phrase meant on that version of that app. */
  public void put(TaughtPhrase taught, TaughtElement taughtOn) {
    insert("REPLACE", taught, taughtOn.save(), taughtOn.node().position());
  }

  public int addMissing(List<TaughtPhrase> phrases) {
    var added = new AtomicInteger();
    sql.transaction(
        () -> phrases.forEach(taught -> added.addAndGet(insert("IGNORE", taught, "", 0))));
    return added.get();
  }

  private int insert(String onConflict, TaughtPhrase taught, String screen, int node) {
    return sql.execute(
        "INSERT OR "
            + onConflict
            + " INTO taught_commands (package_name, folded_phrase, phrase, version_code,"
            + " element_hash, context, label, taught_at, usage_count, screen, node, owner) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)",
        taught.packageName(),
        Folding.fold(taught.phrase()),
        taught.phrase(),
        taught.versionCode(),
        taught.anchor().hash(),
        taught.anchor().context(),
        taught.label(),
        timeOfTeaching(taught),
        taught.uses(),
        screen,
        node,
        taught.savedOwner());
  }

  /** Never before the phrase's last teaching, which must not win because a clock was wrong. */
  private long timeOfTeaching(TaughtPhrase taught) {
    return Math.max(
        clock.millis(),
        sql.queryNumber(
            "SELECT max(taught_at) FROM taught_commands WHERE package_name = ? AND folded_phrase = ?",
            taught.packageName(),
            Folding.fold(taught.phrase())));
  }

  public List<TaughtPhrase> all() {
    return sql.query(
        SELECT + "ORDER BY package_name, folded_phrase, version_code", TaughtStore::read);
  }

  /** One binding for each phrase: the one taught on this version, else the latest taught. */
  public List<TaughtPhrase> inForce(String packageName, long versionCode) {
    Map<String, TaughtPhrase> byPhrase = new LinkedHashMap<>();
    sql.query(
            SELECT
                + "WHERE package_name = ? ORDER BY version_code = ? DESC, taught_at DESC, version_code DESC",
            TaughtStore::read,
            packageName,
            versionCode)
        .forEach(taught -> byPhrase.putIfAbsent(Folding.fold(taught.phrase()), taught));
    return List.copyOf(byPhrase.values());
  }

  /** Nothing for a phrase that was imported, since files of phrases hold no screens. */
  public Optional<TaughtElement> taughtOn(TaughtPhrase taught) {
    return sql
        .query(
            "SELECT screen, node FROM taught_commands" + WHERE_KEY + " AND screen <> ''",
            row -> {
              return TaughtElement.parse(row.text(0), taught.versionCode(), row.number(1));
            },
            keyed(taught))
        .stream()
        .findFirst();
  }

  /** A wording from VoiceOS, as a phrase for its element. It has an owner once it was used. */
  public TaughtPhrase imported(String foldedWords, Screen screen, Node node) {
    String hash = screen.hash(node);
    return new TaughtPhrase(
        foldedWords,
        screen.packageName(),
        screen.versionCode(),
        new Anchor(hash, ""),
        node.title(),
        0,
        "",
        sql
            .queryStrings("SELECT owner FROM imported_phrases" + WHERE_IMPORTED, foldedWords, hash)
            .stream()
            .findFirst()
            .flatMap(TaughtPhrase::parseOwner));
  }

  /** Counts a use, and stores the approved hash and the owner. */
  public void recordUse(TaughtPhrase taught) {
    String hash = taught.anchor().hash();
    int changed =
        sql.execute(
            "UPDATE taught_commands SET usage_count = usage_count + 1, last_used_at = ?, approved_hash = ?, owner = ?"
                + WHERE_KEY
                + " AND element_hash = ?",
            ObjectArrays.concat(
                keyed(taught, clock.millis(), taught.approvedHash(), taught.savedOwner()), hash));
    if (changed == 0) {
      sql.execute(
          "UPDATE imported_phrases SET owner = ?" + WHERE_IMPORTED,
          taught.savedOwner(),
          taught.phrase(),
          hash);
    }
  }

  public void rename(List<TaughtPhrase> bindings, String phrase) {
    sql.transaction(
        () ->
            bindings.forEach(
                taught ->
                    sql.execute(
                        "UPDATE taught_commands SET phrase = ?, folded_phrase = ?" + WHERE_KEY,
                        keyed(taught, phrase, Folding.fold(phrase)))));
  }

  public void remove(List<TaughtPhrase> bindings) {
    sql.transaction(
        () ->
            bindings.forEach(
                taught -> sql.execute("DELETE FROM taught_commands" + WHERE_KEY, keyed(taught))));
  }

  /** {@code values}, and then the arguments of {@link #WHERE_KEY}. */
  private static Object[] keyed(TaughtPhrase taught, Object... values) {
    return Stream.concat(
            Stream.of(values),
            Stream.of(taught.packageName(), Folding.fold(taught.phrase()), taught.versionCode()))
        .toArray();
  }

  private static TaughtPhrase read(Sql.Row row) {
    return new TaughtPhrase(
        row.text(0),
        row.text(1),
        row.number(2),
        new Anchor(row.text(3), row.text(4)),
        row.text(5),
        row.number(6),
        row.text(7),
        TaughtPhrase.parseOwner(row.text(8)));
  }
}
