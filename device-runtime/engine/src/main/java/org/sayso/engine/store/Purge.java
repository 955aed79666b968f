package org.sayso.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.View;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.Folding;

/**
 * Takes the secrets out of rows that an earlier release or VoiceOS wrote, and then out of the
 * file's free pages and log. It is asked for in the transaction that brings such rows in, and stays
 * due until all of it is done, so a crash or a full disk only puts it off.
 */
final class Purge {
  private record Element(
      long id, String hash, String app, View view, boolean control, boolean field) {}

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
  private final Map<String, String> parents = new HashMap<>();
  private final List<Link> links;
  private final Set<Element> named = new HashSet<>();
  private final Map<String, Secrets> secretsOfApps = new HashMap<>();

  private Purge(Sql sql) {
    this.sql = sql;
    sql.query(
            "SELECT id, element_hash, package_name, class_name, view_id_resource_name, text, content_description, index_in_parent,"
                + " is_clickable OR is_long_clickable, is_editable FROM scraped_elements JOIN scraped_apps USING (app_id)",
            Purge::element)
        .forEach(element -> elements.put(element.hash, element));
    links =
        sql.query(
            "SELECT id, element_hash, parent_hash FROM scraped_hierarchy",
            row -> new Link(row.number(0), row.text(1), row.text(2)));
    links.forEach(link -> parents.put(link.child, link.parent));
    findNamedSecrets();
  }

  private static Element element(Sql.Row row) {
    var view =
        new View(
            row.text(3),
            row.text(4),
            row.text(5),
            row.text(6),
            "",
            Bounds.NONE,
            (int) row.number(7),
            0);
    return new Element(
        row.number(0),
        row.text(1),
        row.text(2),
        view,
        row.number(8) != 0,
        row.number(9) != 0 || Secrets.isField(view));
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

  /** The screens are gone, so a value's caption is looked for in the sibling before it. */
  private void findNamedSecrets() {
    Set<String> afterCaptions = new HashSet<>();
    for (Element element : elements.values()) {
      if (!element.control && SecretShapes.isCaption(element.view.ownLabel())) {
        afterCaptions.add(parents.get(element.hash) + " " + (element.view.index() + 1));
      }
    }
    Map<String, List<String>> values = new HashMap<>();
    for (Element element : elements.values()) {
      View view = element.view;
      boolean captioned = afterCaptions.contains(parents.get(element.hash) + " " + view.index());
      if (Secrets.mayBeAValue(view, Role.of(view))
          && (captioned || SecretShapes.isNamedAsOne(view))) {
        named.add(element);
        values.computeIfAbsent(element.app, unused -> new ArrayList<>()).add(Secrets.valueOf(view));
      }
    }
    values.forEach((app, found) -> secretsOfApps.put(app, Secrets.of(found)));
  }

  private Secrets secretsOf(String app) {
    return secretsOfApps.computeIfAbsent(app, unused -> Secrets.of(List.of()));
  }

  private void run(boolean plainTexts) {
    Set<String> emptied = new HashSet<>();
    for (Element element : elements.values()) {
      if (holdsASecret(element)
          || (plainTexts && element.view.hasLabel() && !mayNameAControl(element))) {
        emptied.add(element.hash);
      }
    }
    Set<String> commanded = removeCommands(emptied);
    Map<String, String> newHashes = new HashMap<>();
    for (String hash : emptied) {
      // The hash holds the words, which could be found by trying them all.
      long id = requireNonNull(elements.get(hash)).id;
      newHashes.put(
          hash,
          commanded.contains(hash)
              ? hash
              : Bytes.sha256(("purged " + id).getBytes(UTF_8), HASH_DIGITS));
      sql.execute(
          "UPDATE scraped_elements SET text = NULL, content_description = NULL, element_hash = ? WHERE id = ?",
          newHashes.get(hash),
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
    GraphStore.removeSecrets(sql, this::secretsOf);
    emptyLegacyColumns();
  }

  private boolean holdsASecret(Element element) {
    Secrets secrets = secretsOf(element.app);
    View view = element.view;
    Element parent = elements.get(parents.getOrDefault(element.hash, ""));
    boolean inAField = element.field || (parent != null && parent.field);
    return (inAField && !view.text().isEmpty())
        || named.contains(element)
        || secrets.isIn(view.text())
        || secrets.isIn(view.description());
  }

  private boolean mayNameAControl(Element element) {
    Element above = element;
    for (int depth = 0; above != null && depth <= TITLE_DEPTH; depth++) {
      if (above.control || above.view.idName().endsWith("toolbar")) {
        return true;
      }
      above = elements.get(parents.getOrDefault(above.hash, ""));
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
          && (secretsOf(element.app).isIn(words)
              || (ofEmptied
                  && (!command.imported
                      || Secrets.of(List.of(element.view.text())).isIn(words))))) {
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
            .filter(element -> element.field || named.contains(element))
            .map(element -> element.view.text())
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
