package org.sayso.sqlite;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.sql.Sql;

/** One JDBC connection, which keeps its statements prepared. */
final class JdbcSql implements Sql {

  private final Function<SQLException, BadInputException> failure;
  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();
  private boolean inTransaction;

  JdbcSql(Connection connection, Function<SQLException, BadInputException> failure) {
    this.failure = failure;
    this.connection = connection;
  }

  @Override
  public int execute(String statement, @Nullable Object... arguments) {
    try {
      return bind(statement, arguments).executeUpdate();
    } catch (SQLException e) {
      throw forget(statement, e);
    }
  }

  @Override
  public <T> List<T> query(
      String statement, Function<Row, T> reader, @Nullable Object... arguments) {
    try (ResultSet results = bind(statement, arguments).executeQuery()) {
      List<T> rows = new ArrayList<>();
      Row row = new JdbcRow(results);
      while (results.next()) {
        rows.add(reader.apply(row));
      }
      return rows;
    } catch (SQLException e) {
      throw forget(statement, e);
    }
  }

  /** The driver closes a statement that failed, so it must be prepared anew. */
  private BadInputException forget(String statement, SQLException e) {
    prepared.remove(statement);
    return failure.apply(e);
  }

  private PreparedStatement bind(String statement, @Nullable Object[] arguments)
      throws SQLException {
    PreparedStatement ready = prepared.get(statement);
    if (ready == null) {
      ready = connection.prepareStatement(statement);
      prepared.put(statement, ready);
    }
    for (int i = 0; i < arguments.length; i++) {
      ready.setObject(i + 1, arguments[i]);
    }
    return ready;
  }

  @Override
  public void transaction(Runnable work) {
    if (inTransaction) {
      work.run();
      return;
    }
    execute("BEGIN IMMEDIATE");
    inTransaction = true;
    try {
      work.run();
      execute("COMMIT");
    } catch (RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (BadInputException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    } finally {
      inTransaction = false;
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure.apply(e);
    }
  }

  private interface Column<T> {
    T read() throws SQLException;
  }

  private final class JdbcRow implements Row {
    private final ResultSet results;

    JdbcRow(ResultSet results) {
      this.results = results;
    }

    @Override
    public String text(int column) {
      return read(() -> Objects.requireNonNullElse(results.getString(column + 1), ""));
    }

    @Override
    public long number(int column) {
      return read(() -> results.getLong(column + 1));
    }

    @Override
    public double real(int column) {
      return read(() -> results.getDouble(column + 1));
    }

    @Override
    public @Nullable Object value(int column) {
      return read(() -> Optional.ofNullable(results.getObject(column + 1))).orElse(null);
    }

    private <T> T read(Column<T> column) {
      try {
        return column.read();
      } catch (SQLException e) {
        throw failure.apply(e);
      }
    }
  }
}
