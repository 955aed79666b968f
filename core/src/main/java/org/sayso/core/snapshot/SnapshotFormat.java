package org.sayso.core.snapshot;

import java.util.List;

/** The snapshot file, for its writer and its readers. docs/backend.md explains each column. */
public final class SnapshotFormat {
  /** SQLite's {@code application_id}: "Says" in ASCII. */
  public static final int APPLICATION_ID = 0x53617973;

  /** SQLite's {@code user_version}. A new table or column needs no new version. */
  public static final int VERSION = 1;

  /** The most that a device downloads, and the most that it unpacks. */
  public static final int MAX_BYTES = 64 << 20;

  public static final List<String> TABLES =
      List.of(
          "CREATE TABLE app (package_name TEXT NOT NULL)",
          "CREATE TABLE wanted (digest TEXT PRIMARY KEY, words TEXT NOT NULL) WITHOUT ROWID",
          "CREATE TABLE versions (version_code INTEGER PRIMARY KEY, screens INTEGER NOT NULL)",
          """
          CREATE TABLE elements (
            version_code INTEGER NOT NULL, element_hash TEXT NOT NULL,
            stability REAL NOT NULL, sightings INTEGER NOT NULL,
            PRIMARY KEY (version_code, element_hash)) WITHOUT ROWID""",
          """
          CREATE TABLE migrations (
            from_version INTEGER NOT NULL, from_hash TEXT NOT NULL, from_context TEXT NOT NULL,
            to_version INTEGER NOT NULL, to_hash TEXT NOT NULL, to_context TEXT NOT NULL,
            confidence REAL NOT NULL,
            PRIMARY KEY (from_version, from_hash, from_context, to_version, to_hash, to_context))
            WITHOUT ROWID""",
          """
          CREATE TABLE moves (
            from_version INTEGER NOT NULL, from_hash TEXT NOT NULL, from_context TEXT NOT NULL,
            to_version INTEGER NOT NULL, control TEXT NOT NULL, label TEXT NOT NULL,
            PRIMARY KEY (from_version, from_hash, from_context, to_version)) WITHOUT ROWID""",
          """
          CREATE TABLE places (
            version_code INTEGER NOT NULL, place INTEGER NOT NULL, outline TEXT NOT NULL,
            PRIMARY KEY (version_code, place))""",
          """
          CREATE TABLE edges (
            version_code INTEGER NOT NULL, from_place INTEGER NOT NULL, control TEXT NOT NULL,
            to_place INTEGER NOT NULL, taken INTEGER NOT NULL, tried INTEGER NOT NULL,
            PRIMARY KEY (version_code, from_place, control, to_place)) WITHOUT ROWID""",
          """
          CREATE TABLE names (
            version_code INTEGER NOT NULL, element_hash TEXT NOT NULL, name TEXT NOT NULL,
            PRIMARY KEY (version_code, element_hash, name)) WITHOUT ROWID""");

  /**
   * Stands in {@code to_hash} when the element's screen was found again, but not the element. A
   * veto puts it in {@code to_hash} of the old element and in {@code from_hash} of the new.
   */
  public static final String REMOVED = "";

  private SnapshotFormat() {}
}
