package org.sayso.engine.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.sql.Sql;

/** Rows for one table, written many to a statement, which is far faster than one at a time. */
final class BatchInsert {
  /** SQLite's limit before 3.32. */
  private static final int MAX_ARGUMENTS = 999;

  private final String head;
  private final String tuple;
  private final int width;
  private final List<@Nullable Object> values = new ArrayList<>();

  /** {@code head} is the statement up to VALUES, and ends with its list of columns. */
  BatchInsert(String head) {
    this.head = head;
    this.width = 1 + (int) head.chars().filter(c -> c == ',').count();
    this.tuple = "(" + String.join(",", Collections.nCopies(width, "?")) + ")";
  }

  void add(@Nullable Object... row) {
    Collections.addAll(values, row);
  }

  void writeTo(Sql sql) {
    int done = 0;
    while (done < values.size()) {
      // Powers of two, so that a few prepared statements serve every screen.
      int rows = Integer.highestOneBit(Math.min(MAX_ARGUMENTS, values.size() - done) / width);
      sql.execute(
          head + " VALUES " + String.join(",", Collections.nCopies(rows, tuple)),
          values.subList(done, done + rows * width).toArray());
      done += rows * width;
    }
  }
}
