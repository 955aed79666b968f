package org.sayso.engine.assist;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;

/** {@code assistant.db}, which is opened when it is first needed. */
final class AssistantDatabase implements AutoCloseable {
  private static final int VERSION = 1;

  private static final List<String> TABLES =
      List.of(
          "CREATE TABLE IF NOT EXISTS alerts (kind TEXT NOT NULL, due INTEGER NOT NULL,"
              + " length INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (due, kind, length, text))",
          "CREATE TABLE IF NOT EXISTS history"
              + " (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, said TEXT NOT NULL)",
          "CREATE TABLE IF NOT EXISTS subject (at INTEGER NOT NULL, thing TEXT NOT NULL,"
              + " place TEXT NOT NULL, frame TEXT NOT NULL, pages TEXT NOT NULL)");

  private final Sql.Opener opener;
  private final Path file;
  private @Nullable Sql sql;

  AssistantDatabase(Sql.Opener opener, Path file) {
    this.opener = opener;
    this.file = file;
  }

  boolean exists() {
    return sql != null || Files.exists(file);
  }

  Sql sql() {
    if (sql == null) {
      sql = new Schema(VERSION, TABLES).open(opener, file);
    }
    return sql;
  }

  @Override
  public void close() {
    if (sql != null) {
      sql.close();
    }
  }
}
