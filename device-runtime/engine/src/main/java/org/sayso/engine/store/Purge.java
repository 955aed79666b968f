package org.sayso.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.secret.ContentPlaces;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.Folding;
import org.sayso.engine.store.PastScreens.Element;

/**
 * Takes the secrets out of rows that an earlier release or VoiceOS wrote, and then out of the
 * file's free pages and log. It is asked for in the transaction that brings such rows in, and stays
 * due until all of it is done, so a crash or a full disk only puts it off.
 */
final class Purge {
  private record Link(long id, String child, String parent) {}

  private record Command(String id, String elementHash, String words, boolean imported) {}

  private static final int HASH_DIGITS = 12;

  /** A row's title lies at most this far inside it. */
  private static final int TITLE_DEPTH = 3;

  /**
   * Of the tables that an upgrade from VoiceOS leaves aside, the columns with words from screens.
   */
  private static final Set<String> LEGACY_WORDS =
      Set.of(
          "text",
          "content description",
          "command text",
          "command variations",
          "synonyms",
          "action value",
          "target text",
          "parameters");

  private final Sql sql;
  private final Map<String, Element> elements = new LinkedHashMap<>();
  private final List<Link> links;
  private final Set<Element> named = new HashSet<>();

  /** The hashes of the rows that lose words or an id when their screen is judged as a live one. */
  private final Set<String> secretByPlace = new HashSet<>();

  private final Set<String> contentByPlace = new HashSet<>();

  private final Map<String, String> maskedIds = new HashMap<>();

  /** For each app, the words of those rows. */
  private final ListMultimap<String, String> lostWords = ArrayListMultimap.create();

  private final Map<String, Secrets> secretsOfApps = new HashMap<>();

  private Purge(Sql sql) {
    this.sql = sql;
    links =
        sql.query(
            "SELECT id, element_hash, parent_hash FROM scraped_hierarchy",
            row -> new Link(row.number(0), row.text(1), row.text(2)));
    Map<String, String> parents = new HashMap<>();
    links.forEach(link -> parents.put(link.child, link.parent));
    sql.query(
            "SELECT id, element_hash, package_name, class_name, view_id_resource_name, text, content_description, index_in_parent,"
                + " is_clickable OR is_long_clickable, is_editable, is_checkable, is_scrollable, bounds, first_seen_at"
                + " FROM scraped_elements JOIN scraped_apps USING (app_id)",
            row -> element(row, parents))
        .forEach(element -> elements.put(element.hash(), element));
    findNamedSecrets();
    PastScreens.forEach(elements.values(), this::judge);
  }

  private static Element element(Sql.Row row, Map<String, String> parents) {
    var view =
        new View(
            Ascii.truncate(row.text(3), Screen.MAX_NAME_LENGTH, ""),
            row.text(4),
            row.text(5),
            row.text(6),
            "",
            boundsOf(row.text(12)),
            (int) row.number(7),
            (row.number(8) == 0 ? 0 : Trait.CLICKABLE.bit())
                | (row.number(10) == 0 ? 0 : Trait.CHECKABLE.bit())
                | (row.number(11) == 0 ? 0 : Trait.SCROLLABLE.bit()));
    return new Element(
        row.number(0),
        row.text(1),
        parents.getOrDefault(row.text(1), ""),
        Ascii.truncate(row.text(2), Screen.MAX_NAME_LENGTH, ""),
        row.number(13),
        view,
        row.number(9) != 0 || Secrets.isField(view));
  }

  private static Bounds boundsOf(String stored) {
    try {
      Json json = Json.parse(stored);
      return new Bounds(
          (int) json.number("left"),
          (int) json.number("top"),
          (int) json.number("right"),
          (int) json.number("bottom"));
    } catch (BadInputException notOurs) {
      return Bounds.NONE;
    }
  }

  private void judge(Screen screen, List<Element> rows) {
    Screen masked = Secrets.removeFrom(screen);
    var content = new ContentPlaces(screen);
    for (Node node : screen.nodes()) {
      Element element = rows.get(node.position());
      View kept = masked.nodes().get(node.position()).view();
      if (!kept.resourceId().equals(node.view().resourceId())) {
        maskedIds.put(element.hash(), kept.resourceId());
      }
      boolean secret = !kept.equals(node.view());
      if (secret || (content.holds(node) && node.view().hasLabel())) {
        (secret ? secretByPlace : contentByPlace).add(element.hash());
      }
      if (!element.field()
          && (content.holds(node) || !kept.ownLabel().equals(node.view().ownLabel()))) {
        lostWords.put(element.app(), node.view().ownLabel());
      }
    }
  }

  /** With {@code plainTexts}, those that name no control go too, as they are no longer stored. */
  static void request(Sql sql, boolean plainTexts) {
    sql.execute("CREATE TABLE IF NOT EXISTS purge_due (plain_texts INTEGER NOT NULL)");
    sql.execute("INSERT INTO purge_due VALUES (?)", plainTexts);
  }

  /** Not within a transaction. */
  static void runIfDue(Sql sql) {
    if (!isDue(sql)) {
      return;
    }
    Pruning.withoutForeignKeys(
        sql,
        () -> {
          if (isDue(sql)) {
            new Purge(sql).run(sql.queryNumber("SELECT max(plain_texts) FROM purge_due") != 0);
          }
        });
    sql.execute("VACUUM");
    boolean readersLeft = sql.queryNumber("PRAGMA wal_checkpoint(TRUNCATE)") != 0;
    if (!readersLeft) {
      sql.execute("DROP TABLE IF EXISTS purge_due");
    }
  }

  private static boolean isDue(Sql sql) {
    return sql.queryNumber("SELECT count(*) FROM sqlite_master WHERE name = 'purge_due'") > 0;
  }

  /** A value that any screen had just after a password's caption is a secret all over its app. */
  private void findNamedSecrets() {
    Set<String> afterCaptions = new HashSet<>();
    for (Element element : elements.values()) {
      if (!element.view().is(Trait.CLICKABLE)
          && SecretShapes.isCaption(element.view().ownLabel())) {
        afterCaptions.add(element.parent() + " " + (element.view().index() + 1));
      }
    }
    Map<String, List<String>> values = new HashMap<>();
    for (Element element : elements.values()) {
      View view = element.view();
      boolean captioned = afterCaptions.contains(element.parent() + " " + view.index());
      if (Secrets.mayBeAValue(view, Role.of(view))
          && (captioned || SecretShapes.isNamedAsOne(view))) {
        named.add(element);
        values
            .computeIfAbsent(element.app(), unused -> new ArrayList<>())
            .add(Secrets.valueOf(view));
      }
    }
    values.forEach((app, found) -> secretsOfApps.put(app, Secrets.of(found)));
  }

  private Secrets secretsOf(String app) {
    return secretsOfApps.computeIfAbsent(app, unused -> Secrets.of(List.of()));
  }

  private void run(boolean plainTexts) {
    Set<String> emptied = new HashSet<>(secretByPlace);
    // A place is no proof, and must not cost the user a command that came from VoiceOS.
    sql.queryStrings(
            "SELECT element_hash FROM generated_commands JOIN imported_phrases USING (command_id)")
        .forEach(contentByPlace::remove);
    emptied.addAll(contentByPlace);
    for (Element element : elements.values()) {
      if (holdsASecret(element)
          || (plainTexts && element.view().hasLabel() && !mayNameAControl(element))) {
        emptied.add(element.hash());
      }
    }
    Set<String> commanded = removeCommands(emptied);
    Map<String, String> newHashes = new HashMap<>();
    for (String hash : emptied) {
      // The hash holds the words, which could be found by trying them all.
      long id = requireNonNull(elements.get(hash)).id();
      newHashes.put(
          hash,
          commanded.contains(hash)
              ? hash
              : Bytes.sha256(("purged " + id).getBytes(UTF_8), HASH_DIGITS));
      sql.execute(
          "UPDATE scraped_elements SET text = NULL, content_description = NULL, element_hash = ?,"
              + " view_id_resource_name = coalesce(?, view_id_resource_name) WHERE id = ?",
          newHashes.get(hash),
          maskedIds.get(hash),
          id);
    }
    for (Link link : links) {
      if (emptied.contains(link.child) || emptied.contains(link.parent)) {
        sql.execute(
            "UPDATE scraped_hierarchy SET element_hash = ?, parent_hash = nullif(?, '') WHERE id = ?",
            newHashes.getOrDefault(link.child, link.child),
            newHashes.getOrDefault(link.parent, link.parent),
            link.id);
      }
    }
    lostWords.asMap().forEach((app, words) -> secretsOf(app).addWhole(words));
    GraphStore.removeSecrets(sql, this::secretsOf);
    emptyLegacyColumns();
  }

  private boolean holdsASecret(Element element) {
    Secrets secrets = secretsOf(element.app());
    View view = element.view();
    Element parent = elements.get(element.parent());
    boolean inAField = element.field() || (parent != null && parent.field());
    return (inAField && !view.text().isEmpty())
        || named.contains(element)
        || secrets.isIn(view.text())
        || secrets.isIn(view.description());
  }

  private boolean mayNameAControl(Element element) {
    Element above = element;
    for (int depth = 0; above != null && depth <= TITLE_DEPTH; depth++) {
      if (above.view().is(Trait.CLICKABLE) || above.view().idName().endsWith("toolbar")) {
        return true;
      }
      above = elements.get(above.parent());
    }
    return false;
  }

  /** Returns the elements that still have one. VoiceOS's stay unless their own words are secret. */
  private Set<String> removeCommands(Set<String> emptied) {
    Set<String> commanded = new HashSet<>();
    for (Command command :
        sql.query(
            "SELECT command_id, element_hash, ifnull(command_text, '') || char(10) || ifnull(command_variations, '') || char(10) || ifnull(action_value, ''),"
                + " command_id IN (SELECT command_id FROM imported_phrases) FROM generated_commands",
            row -> new Command(row.text(0), row.text(1), row.text(2), row.number(3) != 0))) {
      Element element = elements.get(command.elementHash);
      boolean ofEmptied = emptied.contains(command.elementHash);
      String words = command.words.replaceAll("[\\[\\]\",]", " ");
      if (element != null
          && (secretsOf(element.app()).isIn(words)
              || (ofEmptied
                  && (!command.imported
                      || Secrets.of(List.of(element.view().text())).isIn(words))))) {
        sql.execute("DELETE FROM imported_phrases WHERE command_id = ?", command.id);
        sql.execute("DELETE FROM generated_commands WHERE command_id = ?", command.id);
      } else {
        commanded.add(command.elementHash);
      }
    }
    return commanded;
  }

  private void emptyLegacyColumns() {
    Set<String> values =
        elements.values().stream()
            .filter(
                element ->
                    element.field()
                        || named.contains(element)
                        || secretByPlace.contains(element.hash()))
            .map(element -> element.view().text())
            .collect(toSet());
    Secrets secrets = Secrets.of(values);
    for (String table :
        sql.queryStrings(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'voiceos_*'")) {
      for (String column :
          sql.query("PRAGMA table_info(" + quoted(table) + ")", row -> row.text(1))) {
        if (LEGACY_WORDS.contains(String.join(" ", Folding.idWords(column)))) {
          sql.queryMap(
                  "SELECT rowid, " + quoted(column) + " FROM " + quoted(table),
                  row -> Map.entry(row.number(0), row.text(1)))
              .forEach(
                  (row, text) -> {
                    if (values.contains(text) ? !text.isEmpty() : secrets.isIn(text)) {
                      sql.execute(
                          "UPDATE "
                              + quoted(table)
                              + " SET "
                              + quoted(column)
                              + " = 'purged ' || rowid WHERE rowid = ?",
                          row);
                    }
                  });
        }
      }
    }
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }
}
