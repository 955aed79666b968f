package org.sayso.core.sql;

import java.nio.file.Path;
import java.util.List;
import org.sayso.core.error.BadInputException;

/**
 * A database whose versions only ever add tables.
 *
 * @param tables statements that may be run again on a file of an earlier version
 */
public record Schema(int version, List<String> tables) {
  /** Deleted rows are overwritten, so that what the user erases leaves nothing in the file. */
  public Sql open(Sql.Opener opener, Path file) {
    Sql sql = opener.open(file);
    try {
      sql.queryNumber("PRAGMA secure_delete = ON");
      long found = sql.queryNumber("PRAGMA user_version");
      if (found > version) {
        throw new BadInputException(file + ": written by a newer Sayso; update this one");
      }
      if (found < version) {
        sql.transaction(
            () -> {
              tables.forEach(sql::execute);
              sql.execute("PRAGMA user_version = " + version);
            });
      }
      return sql;
    } catch (BadInputException e) {
      sql.close();
      throw e;
    }
  }
}
