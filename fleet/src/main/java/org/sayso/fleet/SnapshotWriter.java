package org.sayso.fleet;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;

/** Writes a snapshot in memory. The same rows in the same order give the same bytes. */
final class SnapshotWriter implements AutoCloseable {
  private final Connection connection;
  private final Map<String, PreparedStatement> inserts = new HashMap<>();

  SnapshotWriter(String packageName) {
    try {
      connection = new SQLiteConfig().createConnection("jdbc:sqlite::memory:");
      try (Statement statement = connection.createStatement()) {
        statement.execute("PRAGMA application_id = " + SnapshotFormat.APPLICATION_ID);
        statement.execute("PRAGMA user_version = " + SnapshotFormat.VERSION);
        for (String table : SnapshotFormat.TABLES) {
          statement.execute(table);
        }
      }
      connection.setAutoCommit(false);
    } catch (SQLException e) {
      throw failure(e);
    }
    insert("app", packageName);
  }

  void insert(String table, Object... values) {
    try {
      PreparedStatement insert = inserts.get(table);
      if (insert == null) {
        insert =
            connection.prepareStatement(
                "INSERT INTO " + table + " VALUES (?" + ",?".repeat(values.length - 1) + ")");
        inserts.put(table, insert);
      }
      for (int i = 0; i < values.length; i++) {
        insert.setObject(i + 1, values[i]);
      }
      insert.executeUpdate();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** The database, gzipped. */
  byte[] finish() {
    try {
      connection.setAutoCommit(true);
      return Bytes.gzip(connection.unwrap(SQLiteConnection.class).serialize("main"));
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static IllegalStateException failure(Exception cause) {
    return new IllegalStateException("could not write a snapshot in memory", cause);
  }
}
