package org.sayso.android;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.sayso.core.sql.Sql;

/** A file opened with SQLite 3.18, which notes each statement that has run. */
record OldSqlite(Connection connection, Set<String> ran) implements Sql {
  static Sql.Opener opener(Set<String> ran) {
    return new Sql.Opener() {
      @Override
      public Sql open(Path file) {
        try {
          return new OldSqlite(
              DriverManager.getConnection("jdbc:sqlite:" + file + "?foreign_keys=on"), ran);
        } catch (SQLException e) {
          throw new AssertionError(file.toString(), e);
        }
      }

      @Override
      public Sql openReadOnly(Path file) {
        return open(file);
      }
    };
  }

  private interface Use<T> {
    T of(PreparedStatement statement) throws SQLException;
  }

  /** An error, since the engine would take its own exception for a damaged file and go on. */
  private <T> T run(String text, Object[] arguments, Use<T> use) {
    try (PreparedStatement statement = connection.prepareStatement(text)) {
      int at = 1;
      for (Object argument : arguments) {
        statement.setObject(at++, argument);
      }
      ran.add(text);
      return use.of(statement);
    } catch (SQLException e) {
      throw new AssertionError(text, e);
    }
  }

  @Override
  public int execute(String statement, Object... arguments) {
    return run(statement, arguments, PreparedStatement::executeUpdate);
  }

  @Override
  public <T> List<T> query(String statement, Function<Row, T> reader, Object... arguments) {
    return run(
        statement,
        arguments,
        ready -> {
          List<T> rows = new ArrayList<>();
          try (ResultSet results = ready.executeQuery()) {
            while (results.next()) {
              Object[] values = new Object[results.getMetaData().getColumnCount()];
              for (int column = 0; column < values.length; column++) {
                values[column] = results.getObject(column + 1);
              }
              rows.add(reader.apply(new Values(Arrays.asList(values))));
            }
          }
          return rows;
        });
  }

  private record Values(List<Object> all) implements Row {
    @Override
    public String text(int column) {
      return Objects.toString(value(column), "");
    }

    @Override
    public long number(int column) {
      return value(column) instanceof Number number ? number.longValue() : 0;
    }

    @Override
    public double real(int column) {
      return value(column) instanceof Number number ? number.doubleValue() : 0;
    }

    @Override
    public Object value(int column) {
      return all.get(column);
    }
  }

  @Override
  public void transaction(Runnable work) {
    execute("SAVEPOINT work");
    work.run();
    execute("RELEASE work");
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }
}
