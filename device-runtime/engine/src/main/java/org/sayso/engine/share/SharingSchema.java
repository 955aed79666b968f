package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;
import org.sayso.core.wire.Sightings;

/** The tables of {@code sharing.db}, and the upgrade from its earlier version. */
final class SharingSchema {
  private static final int VERSION = 3;

  /** It queued a digest of any text, and kept salted hashes of typed words and of names. */
  private static final int WITH_DIGESTS_OF_ANY_TEXT = 2;

  private static final String OF_AN_APP = "app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE";

  private static final List<String> TABLES_OF_APPS =
      List.of(
          "CREATE TABLE apps (name TEXT PRIMARY KEY)",
          "CREATE TABLE outbox ("
              + OF_AN_APP
              + ", id TEXT NOT NULL UNIQUE, gzipped_base64 TEXT NOT NULL)",
          "CREATE TABLE naming (" + OF_AN_APP + " UNIQUE)");

  private static final List<String> OTHER_TABLES =
      List.of(
          "CREATE TABLE sent (id TEXT PRIMARY KEY, at INTEGER NOT NULL)",
          "CREATE TABLE backoff (failures INTEGER NOT NULL, until INTEGER NOT NULL)",
          "CREATE TABLE enrolment"
              + " (server TEXT NOT NULL, cdn TEXT NOT NULL, token TEXT NOT NULL)");

  private static final Schema SCHEMA =
      new Schema(
          VERSION, Stream.concat(TABLES_OF_APPS.stream(), OTHER_TABLES.stream()).collect(toList()));

  private SharingSchema() {}

  static Sql open(Sql.Opener opener, Path file) {
    return SCHEMA.open(
        opener,
        file,
        sql -> {
          long found = Schema.versionOf(sql);
          if (found == 0) {
            SCHEMA.create(sql);
          } else if (found == WITH_DIGESTS_OF_ANY_TEXT) {
            purgeDigests(sql);
          } else {
            throw Schema.unreleased(sql, file);
          }
        });
  }

  /** Keeps the user's choices, the enrolment, and the outline of each screen that waits. */
  private static void purgeDigests(Sql sql) {
    List<String> apps = sql.queryStrings("SELECT name FROM apps");
    List<String> naming = sql.queryStrings("SELECT app FROM naming");
    List<String> queued = sql.queryStrings("SELECT gzipped_base64 FROM outbox ORDER BY rowid");
    List.of("marks", "naming", "outbox", "apps").forEach(name -> sql.execute("DROP TABLE " + name));
    sql.execute("DELETE FROM sent");
    TABLES_OF_APPS.forEach(sql::execute);
    apps.forEach(app -> sql.execute("INSERT INTO apps VALUES (?)", app));
    naming.forEach(app -> sql.execute("INSERT INTO naming VALUES (?)", app));
    queued.stream()
        .map(Outbox::unpack)
        .filter(sighting -> apps.contains(sighting.getOutline().getPackageName()))
        .forEach(sighting -> Outbox.insert(sql, Sightings.outlineOf(sighting)));
  }
}
