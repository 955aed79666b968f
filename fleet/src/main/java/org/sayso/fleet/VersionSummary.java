package org.sayso.fleet;

import java.io.EOFException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;

/** How much a published snapshot holds of one version. */
public record VersionSummary(long versionCode, int screens, int elements) {
  private static final String QUERY =
      """
      SELECT version_code, screens, count(element_hash)
      FROM versions LEFT JOIN elements USING (version_code)
      GROUP BY version_code ORDER BY version_code""";

  /** From low to high. */
  public static List<VersionSummary> in(byte[] gzippedSnapshot) throws IOException {
    byte[] file =
        Bytes.gunzip(gzippedSnapshot, SnapshotFormat.MAX_BYTES).orElseThrow(EOFException::new);
    List<VersionSummary> versions = new ArrayList<>();
    try (Connection database = new SQLiteConfig().createConnection("jdbc:sqlite::memory:")) {
      database.unwrap(SQLiteConnection.class).deserialize("main", file);
      try (Statement query = database.createStatement();
          ResultSet row = query.executeQuery(QUERY)) {
        while (row.next()) {
          versions.add(new VersionSummary(row.getLong(1), row.getInt(2), row.getInt(3)));
        }
      }
    } catch (SQLException e) {
      throw new IOException("the snapshot is damaged", e);
    }
    return versions;
  }
}
