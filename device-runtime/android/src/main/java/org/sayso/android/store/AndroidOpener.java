package org.sayso.android.store;

import static java.util.Objects.requireNonNull;

import android.database.sqlite.SQLiteDatabase;
import java.io.IOException;
import java.nio.file.Path;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.sql.Sql;

/** Opens SQLite files with Android's own SQLite. */
public final class AndroidOpener implements Sql.Opener {
  @Override
  public Sql open(Path file) {
    try {
      AtomicFiles.createFolder(requireNonNull(file.toAbsolutePath().getParent()));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
    return new AndroidSql(
        file, SQLiteDatabase.CREATE_IF_NECESSARY | SQLiteDatabase.ENABLE_WRITE_AHEAD_LOGGING);
  }

  @Override
  public Sql openReadOnly(Path file) {
    return new AndroidSql(file, SQLiteDatabase.OPEN_READONLY);
  }
}
