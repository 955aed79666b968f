package org.sayso.engine.store;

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
      "SELECT phrase, package_name, version_code, element_hash, context, label, usage_count, approved_hash FROM taught_commands ";
  private static final String WHERE_KEY =
      " WHERE package_name = ? AND folded_phrase = ? AND version_code = ?";

  /** The screen that a phrase was taught on, and its element there. */
  public record TaughtElement(Screen screen, Node node) {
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
    insert("REPLACE", taught, StateWriter.write(taughtOn.screen()), taughtOn.node().position());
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
            + " element_hash, context, label, taught_at, usage_count, screen, node) VALUES (?,?,?,?,?,?,?,?,?,?,?)",
        taught.packageName(),
        Folding.fold(taught.phrase()),
        taught.phrase(),
        taught.versionCode(),
        taught.anchor().hash(),
        taught.anchor().context(),
        taught.label(),
        clock.millis(),
        taught.uses(),
        screen,
        node);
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

  public void recordUse(TaughtPhrase taught, String pressedHash) {
    sql.execute(
        "UPDATE taught_commands SET usage_count = usage_count + 1, last_used_at = ?, approved_hash = ?"
            + WHERE_KEY,
        keyed(taught, clock.millis(), pressedHash));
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
        row.text(7));
  }
}
