package org.sayso.engine.assist;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.sql.Schema;
import org.sayso.core.sql.Sql;
import org.sayso.engine.store.FailSafeSql;

/** {@code assistant.db}, which is opened when it is first needed. */
final class AssistantDatabase implements AutoCloseable {
  private static final int VERSION = 2;

  /** These make a new file, and bring one of version 1 up to date. */
  private static final List<String> TABLES =
      List.of(
          "CREATE TABLE IF NOT EXISTS alerts (kind TEXT NOT NULL, due INTEGER NOT NULL,"
              + " length INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (due, kind, length, text))",
          "CREATE TABLE IF NOT EXISTS history"
              + " (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, said TEXT NOT NULL)",
          "CREATE TABLE IF NOT EXISTS subject (at INTEGER NOT NULL, thing TEXT NOT NULL,"
              + " place TEXT NOT NULL, frame TEXT NOT NULL, pages TEXT NOT NULL)",
          "ALTER TABLE alerts ADD COLUMN told_missed INTEGER");

  private final Sql.Opener opener;
  private final Path file;
  private final Predicate<String> holdsASecret;
  private final Sql failSafe;
  private @Nullable Sql sql;

  AssistantDatabase(
      Sql.Opener opener,
      Path file,
      Clock clock,
      Predicate<String> holdsASecret,
      Consumer<String> trouble) {
    this.holdsASecret = holdsASecret;
    this.opener = opener;
    this.file = file;
    failSafe = new FailSafeSql(() -> open(opener.interactive()), clock, trouble);
  }

  boolean exists() {
    return sql != null || Files.exists(file);
  }

  private Sql open(Sql.Opener with) {
    var schema = new Schema(VERSION, TABLES);
    return schema.open(
        with,
        file,
        old -> {
          schema.create(old);
          // Version 1 kept such commands.
          old.queryStrings("SELECT said FROM history").stream()
              .filter(holdsASecret)
              .forEach(said -> old.execute("DELETE FROM history WHERE said = ?", said));
        });
  }

  /** Upgrades the file if there is one, and empties its log, which holds the erased rows too. */
  void upgrade() {
    if (exists()) {
      failSafe.queryNumber("PRAGMA wal_checkpoint(TRUNCATE)");
    }
  }

  /** For what the user didn't ask for, and which must not fail a command. */
  Sql failSafe() {
    return failSafe;
  }

  Sql sql() {
    if (sql == null) {
      sql = open(opener);
    }
    return sql;
  }

  @Override
  public void close() {
    failSafe.close();
    if (sql != null) {
      sql.close();
    }
  }
}
