package org.sayso.engine.voiceos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.sql.Sql;
import org.sayso.core.text.Folding;

/** Copies a VoiceOS database into the device's, column by column as far as the names agree. */
public final class VoiceOsImport {
  /** Parents before children. */
  public static final List<String> TABLES =
      List.of("scraped_apps", "scraped_elements", "scraped_hierarchy", "generated_commands");

  private record App(String id, String packageName, long versionCode) {}

  private final Sql source;
  private final String prefix;
  private final Sql device;
  private final Map<String, App> apps = new HashMap<>();
  private final Map<String, String> hashesById = new HashMap<>();
  private final Set<String> linksBefore = new HashSet<>();
  private final Map<String, List<String>> ourColumns = new HashMap<>();
  private final Map<String, Integer> carried = new LinkedHashMap<>();
  private final Map<String, Integer> notes = new LinkedHashMap<>();
  private int leftBehind;

  private VoiceOsImport(Sql source, String prefix, Sql device) {
    this.source = source;
    this.prefix = prefix;
    this.device = device;
  }

  public static boolean isVoiceOs(Sql sql) {
    return !LegacyRow.columns(sql, "scraped_elements").isEmpty();
  }

  /**
   * Copies all or nothing. Rows that the device has already stay as they are.
   *
   * @param prefix what the names of the source's tables start with
   * @param alongWith runs in the same transaction
   */
  public static ImportReport run(Sql source, String prefix, Sql device, Runnable alongWith) {
    var run = new VoiceOsImport(source, prefix, device);
    device.transaction(
        () -> {
          run.copyAll();
          alongWith.run();
        });
    List<String> notes = new ArrayList<>();
    run.notes.forEach((note, count) -> notes.add(count + " × " + note));
    return new ImportReport(run.carried, run.leftBehind, notes);
  }

  private void copyAll() {
    for (String table : TABLES) {
      List<String> columns = new ArrayList<>(LegacyRow.columns(device, table));
      // Row ids are kept, unless they could clash with those of the device's own rows.
      if (device.queryNumber("SELECT count(*) FROM " + table) > 0) {
        columns.remove("id");
      }
      ourColumns.put(table, columns);
      carried.put(table, 0);
    }
    List<LegacyRow> elements = read("scraped_elements");
    List<LegacyRow> links = read("scraped_hierarchy");
    linksBefore.addAll(
        device.query(
            "SELECT element_hash, parent_hash FROM scraped_hierarchy",
            row -> row.text(0) + " " + row.text(1)));
    var hashes = new LegacyHashes(elements, links);
    read("scraped_apps").forEach(this::copyApp);
    elements.forEach(element -> copyElement(element, hashes));
    links.forEach(this::copyLink);
    read("generated_commands").forEach(this::copyCommand);
  }

  private List<LegacyRow> read(String table) {
    return LegacyRow.readAll(source, prefix + table);
  }

  private void copyApp(LegacyRow app) {
    String theirId = app.text("app_id", "id");
    String packageName = app.text("package_name");
    long version = app.number("version_code", 0);
    if (packageName.isEmpty()) {
      leave("an app without a package name");
      return;
    }
    boolean idIsTaken =
        device.queryNumber("SELECT count(*) FROM scraped_apps WHERE app_id = ?", theirId) > 0;
    app.values().put("app_id", idIsTaken ? packageName + ":" + version : theirId);
    app.values().put("version_code", version);
    insert("scraped_apps", app);
    String ourId =
        device
            .queryStrings(
                "SELECT app_id FROM scraped_apps WHERE package_name = ? AND version_code = ?",
                packageName,
                version)
            .get(0);
    apps.put(theirId, new App(ourId, packageName, version));
  }

  private void copyElement(LegacyRow element, LegacyHashes hashes) {
    App app = apps.get(element.text("app_id"));
    if (app == null) {
      leave("an element whose app is not in the file");
      return;
    }
    String id = element.text("id");
    String hash = element.text("element_hash");
    if (hash.isEmpty()) {
      hash =
          hashes
              .hash(element, app.packageName, app.versionCode)
              .orElseGet(() -> placeholderHash(element, app));
    }
    hashesById.put(id, hash);
    element.values().put("element_hash", hash);
    element.values().put("app_id", app.id);
    element.values().computeIfAbsent("first_seen_at", unused -> element.values().get("scraped_at"));
    insert("scraped_elements", element);
  }

  private String placeholderHash(LegacyRow element, App app) {
    notes.merge(
        "an element with no hash and no path to work one out from; it is kept, but no screen will match it",
        1,
        Integer::sum);
    return Bytes.sha256(
        ("unhashed|" + app + "|" + new TreeMap<>(element.values())).getBytes(UTF_8), 12);
  }

  private void copyLink(LegacyRow link) {
    String child = hash(link.text("element_hash", "child_hash"), LegacyHashes.childId(link));
    String parent = hash(link.text("parent_hash"), LegacyHashes.parentId(link));
    boolean root = link.text("parent_hash").isEmpty() && LegacyHashes.parentId(link).isEmpty();
    if (child.isEmpty() || (parent.isEmpty() && !root)) {
      leave("a parent link to an element that is not in the file");
      return;
    }
    link.values().put("element_hash", child);
    link.values().compute("parent_hash", (column, old) -> root ? null : parent);
    if (linksBefore.contains(child + " " + parent)) {
      carried.merge("scraped_hierarchy", 1, Integer::sum);
    } else {
      insert("scraped_hierarchy", link);
    }
  }

  private void copyCommand(LegacyRow command) {
    String hash =
        hash(command.text("element_hash"), command.text("element_id", "scraped_element_id"));
    String text = command.text("command_text");
    if (hash.isEmpty()) {
      leave("a command for an element that is not in the file");
      return;
    }
    command.values().put("element_hash", hash);
    Object id =
        command
            .values()
            .computeIfAbsent(
                "command_id", unused -> hash + ":" + command.text("action_type") + ":" + text);
    insert("generated_commands", command);
    for (String phrase : phrases(text, command.text("command_variations", "synonyms"))) {
      device.execute(
          "INSERT OR IGNORE INTO imported_phrases (folded_phrase, command_id) VALUES (?, ?)",
          Folding.fold(phrase),
          id);
    }
  }

  private List<String> phrases(String text, String variations) {
    List<String> phrases = new ArrayList<>(List.of(text));
    try {
      phrases.addAll(
          variations.trim().isEmpty()
              ? List.of()
              : Json.parseAsField("variations", variations).strings("variations"));
    } catch (BadInputException e) {
      notes.merge(
          "a command whose variations are not a JSON list; only its main wording will work",
          1,
          Integer::sum);
    }
    phrases.removeIf(phrase -> Folding.fold(phrase).isEmpty());
    return phrases;
  }

  /** The element named by hash or by row id; empty if the device has no such element. */
  private String hash(String hash, String rowId) {
    String named = hash.isEmpty() ? hashesById.getOrDefault(rowId, "") : hash;
    return device.queryNumber("SELECT count(*) FROM scraped_elements WHERE element_hash = ?", named)
            > 0
        ? named
        : "";
  }

  private void insert(String table, LegacyRow row) {
    List<String> columns =
        requireNonNull(ourColumns.get(table)).stream()
            .filter(
                column ->
                    column.equals("id")
                        ? row.values().get("id") instanceof Number
                        : row.values().containsKey(column))
            .collect(toList());
    device.execute(
        "INSERT OR IGNORE INTO "
            + table
            + " ("
            + String.join(", ", columns)
            + ") VALUES ("
            + String.join(",", Collections.nCopies(columns.size(), "?"))
            + ")",
        columns.stream().map(row.values()::get).toArray());
    carried.merge(table, 1, Integer::sum);
  }

  private void leave(String what) {
    leftBehind++;
    notes.merge(what + "; left behind", 1, Integer::sum);
  }
}
