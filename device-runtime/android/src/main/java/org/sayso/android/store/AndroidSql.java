package org.sayso.android.store;

import static java.util.Objects.requireNonNull;

import android.database.Cursor;
import android.database.DatabaseErrorHandler;
import android.database.DatabaseUtils;
import android.database.SQLException;
import android.database.sqlite.SQLiteCursor;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteProgram;
import android.database.sqlite.SQLiteStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.sql.Sql;

/** One database, with arguments bound by their types and not as strings. */
final class AndroidSql implements Sql {
  /** Android's own handler deletes a damaged file, and all that the user taught with it. */
  private static final DatabaseErrorHandler KEEP_THE_FILE = damaged -> {};

  private final Path file;
  private final SQLiteDatabase database;

  /** Opens SQLite files with Android's own SQLite. */
  static final class FileOpener implements Sql.Opener {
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

  private AndroidSql(Path file, int flags) {
    this.file = file;
    database =
        translatingErrors(
            () -> {
              SQLiteDatabase opened =
                  SQLiteDatabase.openDatabase(
                      file.toString(),
                      null,
                      flags | SQLiteDatabase.NO_LOCALIZED_COLLATORS,
                      KEEP_THE_FILE);
              opened.setMaxSqlCacheSize(SQLiteDatabase.MAX_SQL_CACHE_SIZE);
              opened.setForeignKeyConstraintsEnabled(true);
              return opened;
            });
  }

  @Override
  public int execute(String statement, @Nullable Object... arguments) {
    return translatingErrors(
        () -> {
          try (SQLiteStatement ready = database.compileStatement(statement)) {
            bind(ready, arguments);
            return ready.executeUpdateDelete();
          }
        });
  }

  @Override
  public <T> List<T> query(
      String statement, Function<Row, T> reader, @Nullable Object... arguments) {
    SQLiteDatabase.CursorFactory binding =
        (unused, driver, table, query) -> {
          bind(query, arguments);
          return new SQLiteCursor(driver, table, query);
        };
    return translatingErrors(
        () -> {
          try (Cursor cursor = database.rawQueryWithFactory(binding, statement, null, null)) {
            List<T> rows = new ArrayList<>();
            Row row = new CursorRow(cursor);
            while (cursor.moveToNext()) {
              rows.add(reader.apply(row));
            }
            return rows;
          }
        });
  }

  private static void bind(SQLiteProgram statement, @Nullable Object[] arguments) {
    for (int at = 0; at < arguments.length; at++) {
      DatabaseUtils.bindObjectToProgram(statement, at + 1, arguments[at]);
    }
  }

  @Override
  public void transaction(Runnable work) {
    if (database.inTransaction()) {
      work.run();
      return;
    }
    try {
      database.beginTransactionNonExclusive();
      try {
        work.run();
        database.setTransactionSuccessful();
      } finally {
        database.endTransaction();
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    database.close();
  }

  private <T> T translatingErrors(Supplier<T> work) {
    try {
      return work.get();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private BadInputException failure(SQLException e) {
    return new BadInputException(file.getFileName() + ": " + e.getMessage(), e);
  }

  private record CursorRow(Cursor cursor) implements Row {
    @Override
    public String text(int column) {
      return cursor.isNull(column) ? "" : cursor.getString(column);
    }

    @Override
    public long number(int column) {
      return cursor.getLong(column);
    }

    @Override
    public double real(int column) {
      return cursor.getDouble(column);
    }

    @Override
    public @Nullable Object value(int column) {
      return switch (cursor.getType(column)) {
        case Cursor.FIELD_TYPE_NULL -> null;
        case Cursor.FIELD_TYPE_INTEGER -> cursor.getLong(column);
        case Cursor.FIELD_TYPE_FLOAT -> cursor.getDouble(column);
        case Cursor.FIELD_TYPE_BLOB -> cursor.getBlob(column);
        default -> cursor.getString(column);
      };
    }
  }
}
