package org.sayso.engine.assist;

import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.sayso.core.sql.Sql;

/** The alerts that Sayso keeps itself. */
final class Schedule {
  private final AssistantDatabase database;

  Schedule(AssistantDatabase database) {
    this.database = database;
  }

  /** The same alert twice is one. */
  void add(Alert alert) {
    database.sql().execute("INSERT OR IGNORE INTO alerts VALUES (?, ?, ?, ?)", columns(alert));
  }

  /** False if it was gone already. */
  boolean remove(Alert alert) {
    return remove(database.sql(), alert);
  }

  private static boolean remove(Sql sql, Alert alert) {
    return sql.execute(
            "DELETE FROM alerts WHERE kind = ? AND due = ? AND length = ? AND text = ?",
            columns(alert))
        > 0;
  }

  private static Object[] columns(Alert alert) {
    return new Object[] {
      alert.kind().name(), alert.due().toEpochMilli(), alert.length().toMillis(), alert.text()
    };
  }

  /** The earliest first. */
  List<Alert> after(Instant now) {
    return select(database::sql, "due > ?", now);
  }

  /** Each alert is taken once, even where two processes listen. */
  List<Alert> takeDue(Instant now) {
    return select(database::failSafe, "due <= ?", now).stream()
        .filter(alert -> remove(database.failSafe(), alert))
        .collect(toList());
  }

  private List<Alert> select(Supplier<Sql> sql, String condition, Instant now) {
    if (!database.exists()) {
      return List.of();
    }
    return sql.get()
        .query(
            "SELECT kind, due, length, text FROM alerts WHERE " + condition + " ORDER BY due",
            row ->
                new Alert(
                    Alert.Kind.valueOf(row.text(0)),
                    Instant.ofEpochMilli(row.number(1)),
                    Duration.ofMillis(row.number(2)),
                    row.text(3)),
            now.toEpochMilli());
  }
}
