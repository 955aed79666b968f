package org.sayso.core.sql;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.sayso.core.error.BadInputException;

/** The statements that create a database, and the {@code user_version} that it then has. */
public record Schema(int version, List<String> statements) {
  /** Creates the database if the file is new. A file of another version is refused. */
  public Sql open(Sql.Opener opener, Path file) {
    return open(
        opener,
        file,
        sql -> {
          if (versionOf(sql) != 0) {
            throw unreleased(sql, file);
          }
          create(sql);
        });
  }

  /**
   * Opens the file. Deleted rows are overwritten, so that what the user erases leaves no trace.
   *
   * @param setUp brings a new file, or one of a lower version, to this schema in one transaction
   */
  public Sql open(Sql.Opener opener, Path file, Consumer<Sql> setUp) {
    Sql sql = opener.open(file);
    try {
      sql.queryNumber("PRAGMA secure_delete = ON");
      if (versionOf(sql) != version) {
        sql.transaction(() -> upgrade(sql, file, setUp));
      }
      return sql;
    } catch (RuntimeException e) {
      sql.close();
      throw e;
    }
  }

  private void upgrade(Sql sql, Path file, Consumer<Sql> setUp) {
    // Read again under the lock, since another process may have got there first.
    long found = versionOf(sql);
    if (found > version) {
      throw new BadInputException(
          file + ": written by a newer Sayso (schema " + found + "); update Sayso to open it");
    }
    if (found < version) {
      setUp.accept(sql);
      sql.execute("PRAGMA user_version = " + version);
    }
  }

  public void create(Sql sql) {
    statements.forEach(sql::execute);
  }

  public static long versionOf(Sql sql) {
    return sql.queryNumber("PRAGMA user_version");
  }

  /** The error for a file of a version that only development builds wrote. */
  public static BadInputException unreleased(Sql sql, Path file) {
    return new BadInputException(
        file
            + ": schema "
            + versionOf(sql)
            + " was never released; move the file away to start afresh");
  }
}
