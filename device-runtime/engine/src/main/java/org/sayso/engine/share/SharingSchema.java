package org.sayso.engine.share;

import java.nio.file.Path;
import java.util.List;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;

/** The tables of {@code sharing.db}. */
final class SharingSchema {
  private static final int VERSION = 2;

  private static final String OF_AN_APP = "app TEXT NOT NULL REFERENCES apps ON DELETE CASCADE";

  private static final List<String> TABLES =
      List.of(
          "CREATE TABLE apps (name TEXT PRIMARY KEY, salt TEXT NOT NULL)",
          "CREATE TABLE marks (" + OF_AN_APP + ", mark TEXT NOT NULL UNIQUE)",
          "CREATE TABLE outbox ("
              + OF_AN_APP
              + ", id TEXT NOT NULL UNIQUE, gzipped_base64 TEXT NOT NULL)",
          "CREATE TABLE naming (" + OF_AN_APP + " UNIQUE)",
          "CREATE TABLE sent (id TEXT PRIMARY KEY, at INTEGER NOT NULL)",
          "CREATE TABLE backoff (failures INTEGER NOT NULL, until INTEGER NOT NULL)",
          "CREATE TABLE enrolment"
              + " (server TEXT NOT NULL, cdn TEXT NOT NULL, token TEXT NOT NULL)");

  private SharingSchema() {}

  static Sql open(Sql.Opener opener, Path file) {
    return new Schema(VERSION, TABLES).open(opener, file);
  }
}
