package org.sayso.core.sql;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One open SQLite file. Statements keep to what SQLite 3.18, Android 8's, understands. Arguments
 * are strings, numbers, booleans, byte arrays or null. Failures are {@link BadInputException}s that
 * name the file.
 */
public interface Sql extends AutoCloseable {
  /** Returns the number of rows changed. */
  int execute(String statement, @Nullable Object... arguments);

  <T> List<T> query(String statement, Function<Row, T> reader, @Nullable Object... arguments);

  /** Takes the write lock at once, and undoes the work if it throws. Calls may nest. */
  void transaction(Runnable work);

  @Override
  void close();

  /** The first column of the first row; 0 if there is none. */
  default long queryNumber(String statement, @Nullable Object... arguments) {
    List<Long> rows = query(statement, row -> row.number(0), arguments);
    return rows.isEmpty() ? 0 : rows.get(0);
  }

  /** The first column of each row. */
  default List<String> queryStrings(String statement, @Nullable Object... arguments) {
    return query(statement, row -> row.text(0), arguments);
  }

  /** The rows in their order, by key. Of rows with the same key, the last value wins. */
  default <K, V> Map<K, V> queryMap(
      String statement, Function<Row, Map.Entry<K, V>> reader, @Nullable Object... arguments) {
    Map<K, V> map = new LinkedHashMap<>();
    query(statement, reader, arguments).forEach(row -> map.put(row.getKey(), row.getValue()));
    return map;
  }

  /** Columns count from 0. Null reads as empty or as 0. */
  interface Row {
    String text(int column);

    long number(int column);

    double real(int column);

    /** As it is stored: a string, a number, bytes or null. */
    @Nullable Object value(int column);
  }

  /** Opens SQLite files. */
  interface Opener {
    /** Creates the file if need be, with write-ahead logging and foreign keys on. */
    Sql open(Path file);

    Sql openReadOnly(Path file);

    /**
     * One for a user who is waiting. Its files wait only briefly for another process's lock, and
     * one that can't be written may be opened for reading.
     */
    default Opener interactive() {
      return this;
    }
  }
}
