package org.sayso.fleet;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sqlite.SQLiteConnection;

/** Looks into a built snapshot. */
final class Snapshots {
  private Snapshots() {}

  static List<String> column(byte[] gzipped, String query) throws Exception {
    List<String> values = new ArrayList<>();
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      connection
          .unwrap(SQLiteConnection.class)
          .deserialize("main", Bytes.gunzip(gzipped, SnapshotFormat.MAX_BYTES).orElseThrow());
      try (Statement statement = connection.createStatement();
          ResultSet rows = statement.executeQuery(query)) {
        while (rows.next()) {
          values.add(rows.getString(1));
        }
      }
    }
    return values;
  }
}
