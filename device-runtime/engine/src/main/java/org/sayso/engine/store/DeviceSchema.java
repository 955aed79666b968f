package org.sayso.engine.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;
import org.sayso.engine.voiceos.ImportReport;
import org.sayso.engine.voiceos.VoiceOsImport;

/** Creates the device database. Its first four tables are VoiceOS's version 3, with additions. */
public final class DeviceSchema {
  private static final int VERSION = 6;

  /** What release 0.1.0 wrote. */
  private static final int RELEASED = 5;

  private static final List<String> STATEMENTS =
      List.of(
          """
          CREATE TABLE scraped_apps (
            app_id TEXT NOT NULL PRIMARY KEY, package_name TEXT NOT NULL, app_name TEXT,
            version_name TEXT, version_code INTEGER NOT NULL, app_hash TEXT,
            first_scraped INTEGER, last_scraped INTEGER,
            is_fully_learned INTEGER NOT NULL DEFAULT 0, learn_completed_at INTEGER,
            scraping_mode TEXT NOT NULL DEFAULT 'DYNAMIC', activity_name TEXT,
            UNIQUE (package_name, version_code))""",
          """
          CREATE TABLE scraped_elements (
            id INTEGER PRIMARY KEY, element_hash TEXT NOT NULL UNIQUE,
            app_id TEXT NOT NULL REFERENCES scraped_apps (app_id) ON DELETE CASCADE,
            class_name TEXT, view_id_resource_name TEXT, text TEXT, content_description TEXT,
            bounds TEXT, is_clickable INTEGER, is_long_clickable INTEGER, is_editable INTEGER,
            is_scrollable INTEGER, is_checkable INTEGER, is_focusable INTEGER, is_enabled INTEGER,
            depth INTEGER, index_in_parent INTEGER, scraped_at INTEGER,
            scraping_mode TEXT NOT NULL DEFAULT 'DYNAMIC', stability_score REAL,
            first_seen_at INTEGER)""",
          // Not indexed: hashes are random, so each index on them makes a scrape write a page a
          // row.
          """
          CREATE TABLE scraped_hierarchy (
            id INTEGER PRIMARY KEY,
            element_hash TEXT NOT NULL REFERENCES scraped_elements (element_hash) ON DELETE CASCADE,
            parent_hash TEXT REFERENCES scraped_elements (element_hash) ON DELETE CASCADE)""",
          """
          CREATE TABLE generated_commands (
            id INTEGER PRIMARY KEY, command_id TEXT NOT NULL UNIQUE,
            element_hash TEXT NOT NULL REFERENCES scraped_elements (element_hash) ON DELETE CASCADE,
            command_text TEXT, command_variations TEXT, action_type TEXT, action_value TEXT,
            confidence REAL, created_at INTEGER, usage_count INTEGER NOT NULL DEFAULT 0,
            last_used_at INTEGER)""",
          "CREATE INDEX commands_by_element ON generated_commands (element_hash)",
          // No foreign key: nothing that happens to scraped rows may take a taught phrase along.
          """
          CREATE TABLE taught_commands (
            package_name TEXT NOT NULL, folded_phrase TEXT NOT NULL, phrase TEXT NOT NULL,
            version_code INTEGER NOT NULL, element_hash TEXT NOT NULL, context TEXT NOT NULL,
            label TEXT NOT NULL, taught_at INTEGER NOT NULL,
            usage_count INTEGER NOT NULL DEFAULT 0, last_used_at INTEGER, approved_hash TEXT,
            node INTEGER NOT NULL, screen TEXT NOT NULL,
            owner TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (package_name, folded_phrase, version_code))""",
          """
          CREATE TABLE imported_phrases (
            folded_phrase TEXT NOT NULL,
            command_id TEXT NOT NULL REFERENCES generated_commands (command_id) ON DELETE CASCADE,
            owner TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (folded_phrase, command_id)) WITHOUT ROWID""",
          "CREATE INDEX imported_by_command ON imported_phrases (command_id)",
          """
          CREATE TABLE places (
            package_name TEXT NOT NULL, version_code INTEGER NOT NULL, place INTEGER NOT NULL,
            outline TEXT NOT NULL, seen_at INTEGER NOT NULL,
            PRIMARY KEY (package_name, version_code, place))""",
          """
          CREATE TABLE edges (
            package_name TEXT NOT NULL, version_code INTEGER NOT NULL, from_place INTEGER NOT NULL,
            control TEXT NOT NULL, to_place INTEGER NOT NULL, taken INTEGER NOT NULL,
            PRIMARY KEY (package_name, version_code, from_place, control, to_place)) WITHOUT ROWID""",
          """
          CREATE TABLE taught_sequences (
            command_id TEXT NOT NULL PRIMARY KEY, phrase TEXT NOT NULL, template TEXT NOT NULL,
            taught_at INTEGER NOT NULL)""",
          """
          CREATE TABLE command_hierarchy (
            command_id TEXT NOT NULL REFERENCES taught_sequences (command_id) ON DELETE CASCADE,
            step_number INTEGER NOT NULL, action TEXT NOT NULL, target_element_id TEXT,
            target_text TEXT, parameters TEXT NOT NULL,
            package_name TEXT NOT NULL, version_code INTEGER NOT NULL, context TEXT NOT NULL,
            approved_hash TEXT NOT NULL, node INTEGER NOT NULL, screen TEXT NOT NULL,
            owner TEXT NOT NULL DEFAULT '',
            PRIMARY KEY (command_id, step_number))""",
          """
          CREATE VIEW app_context AS
            SELECT package_name, app_name, activity_name FROM scraped_apps AS app
            WHERE version_code =
              (SELECT max(version_code) FROM scraped_apps WHERE package_name = app.package_name)""",
          """
          CREATE VIEW clickable_elements AS
            SELECT element_hash AS element_id, package_name, class_name AS element_type,
              coalesce(content_description, CASE WHEN is_editable THEN NULL ELSE text END) AS text,
              view_id_resource_name AS resource_id, is_clickable AS clickable
            FROM scraped_elements JOIN scraped_apps USING (app_id) WHERE is_clickable""");

  private static final Schema SCHEMA = new Schema(VERSION, STATEMENTS);

  /** VoiceOS may have tables or views of its own by the names of those that other apps read. */
  private static final List<String> READ_BY_OTHER_APPS =
      List.of("app_context", "clickable_elements", "command_hierarchy");

  private static final String LEGACY_PREFIX = "voiceos_";

  private DeviceSchema() {}

  /** Opens the database at {@code file}, creating it, or upgrading one of ours or VoiceOS's. */
  public static Sql open(Sql.Opener opener, Path file, Consumer<String> warnings) {
    Sql opened = SCHEMA.open(opener, file, sql -> setUp(sql, file, warnings));
    try {
      Purge.runIfDue(opened);
    } catch (BadInputException e) {
      warnings.accept(
          e.getMessage() + "; secrets that were stored earlier will be erased next time");
    }
    return opened;
  }

  /** Copies a VoiceOS database into the device's, less its secrets. */
  public static ImportReport importVoiceOs(Sql source, Sql device) {
    ImportReport report = VoiceOsImport.run(source, "", device, () -> Purge.request(device, false));
    Purge.runIfDue(device);
    return report;
  }

  private static void moveAside(Sql sql, String name) {
    for (String type : sql.queryStrings("SELECT type FROM sqlite_master WHERE name = ?", name)) {
      sql.execute(
          type.equals("view")
              ? "DROP VIEW " + name
              : "ALTER TABLE " + name + " RENAME TO " + LEGACY_PREFIX + name);
    }
  }

  private static void setUp(Sql sql, Path file, Consumer<String> warnings) {
    List<String> tables =
        sql.queryStrings(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'android_metadata'");
    if (tables.isEmpty()) {
      SCHEMA.create(sql);
    } else if (tables.contains("taught_commands") && Schema.versionOf(sql) == RELEASED) {
      TaughtUpgrade.run(sql, warnings);
      Purge.request(sql, true);
    } else if (tables.contains("taught_commands")) {
      throw Schema.unreleased(sql, file);
    } else if (VoiceOsImport.isVoiceOs(sql)) {
      takeOver(sql, tables).notes().forEach(note -> warnings.accept(file + ": " + note));
    } else {
      throw new BadInputException(file + ": not a Sayso database");
    }
  }

  /** The old tables stay under other names, unless every row of them was carried over. */
  private static ImportReport takeOver(Sql sql, List<String> tables) {
    READ_BY_OTHER_APPS.forEach(name -> moveAside(sql, name));
    List<String> old = new ArrayList<>(VoiceOsImport.TABLES);
    old.retainAll(tables);
    old.forEach(
        table -> sql.execute("ALTER TABLE " + table + " RENAME TO " + LEGACY_PREFIX + table));
    SCHEMA.create(sql);
    ImportReport report =
        VoiceOsImport.run(sql, LEGACY_PREFIX, sql, () -> Purge.request(sql, false));
    // Dropping a table would cascade into any table of VoiceOS's that we don't know.
    boolean onlyKnownTables =
        tables.stream()
            .allMatch(
                table ->
                    old.contains(table)
                        || table.startsWith("sqlite_")
                        || table.equals("room_master_table"));
    if (report.leftBehind() == 0 && onlyKnownTables) {
      Collections.reverse(old);
      old.forEach(table -> sql.execute("DROP TABLE " + LEGACY_PREFIX + table));
    }
    return report;
  }
}
