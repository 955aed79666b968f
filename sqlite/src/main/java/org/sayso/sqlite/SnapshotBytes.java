package org.sayso.sqlite;

import java.io.EOFException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.sql.Sql;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;

/** Writes and queries a snapshot, which is a gzipped SQLite file, without touching the disk. */
public final class SnapshotBytes {
  private SnapshotBytes() {}

  /** {@code fill} inserts the rows. The same rows in the same order give the same bytes. */
  public static byte[] write(Consumer<Sql> fill) {
    try (SQLiteConnection connection = connect()) {
      Sql sql = new JdbcSql(connection, SnapshotBytes::failure);
      sql.execute("PRAGMA application_id = " + SnapshotFormat.APPLICATION_ID);
      sql.execute("PRAGMA user_version = " + SnapshotFormat.VERSION);
      SnapshotFormat.TABLES.forEach(sql::execute);
      sql.transaction(() -> fill.accept(sql));
      return Bytes.gzip(connection.serialize("main"));
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  public static <T> List<T> query(byte[] gzipped, String statement, Function<Sql.Row, T> reader)
      throws IOException {
    byte[] file = Bytes.gunzip(gzipped, SnapshotFormat.MAX_BYTES).orElseThrow(EOFException::new);
    try (SQLiteConnection connection = connect()) {
      connection.deserialize("main", file);
      return new JdbcSql(connection, SnapshotBytes::failure).query(statement, reader);
    } catch (SQLException | BadInputException e) {
      throw new IOException("the snapshot is damaged", e);
    }
  }

  private static SQLiteConnection connect() throws SQLException {
    var config = new SQLiteConfig();
    config.setGetGeneratedKeys(false);
    return config.createConnection("jdbc:sqlite::memory:").unwrap(SQLiteConnection.class);
  }

  private static BadInputException failure(SQLException e) {
    return new BadInputException("snapshot: " + e.getMessage(), e);
  }
}
