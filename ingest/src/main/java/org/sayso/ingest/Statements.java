package org.sayso.ingest;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One connection, which prepares each statement once. For one thread at a time. */
final class Statements implements AutoCloseable {
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  Statements(Connection connection) {
    this.connection = connection;
  }

  /** Returns how many rows it changed. */
  int update(String sql, Object... arguments) throws SQLException {
    try {
      return prepare(sql, arguments).executeUpdate();
    } catch (SQLException e) {
      discard(sql);
      throw e;
    }
  }

  <T> List<T> query(String sql, Row<T> row, Object... arguments) throws SQLException {
    try (ResultSet results = prepare(sql, arguments).executeQuery()) {
      List<T> rows = new ArrayList<>();
      while (results.next()) {
        rows.add(row.read(results));
      }
      return rows;
    } catch (SQLException e) {
      discard(sql);
      throw e;
    }
  }

  private PreparedStatement prepare(String sql, Object... arguments) throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      prepared.put(sql, statement);
    }
    for (int at = 0; at < arguments.length; at++) {
      statement.setObject(at + 1, arguments[at]);
    }
    return statement;
  }

  /** The driver may have closed a statement that failed. */
  private void discard(String sql) {
    try (var unused = prepared.remove(sql)) {
      // Closing it is all there is to do.
    } catch (SQLException e) {
      // It repeats the failure that the caller is about to report.
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
