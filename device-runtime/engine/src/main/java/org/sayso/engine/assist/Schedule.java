package org.sayso.engine.assist;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ObjectArrays;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.sayso.core.sql.Sql;

/**
 * The alerts that Sayso keeps itself. One that seems missed is told and then kept for a while, with
 * the time of telling: the clock may be far ahead, and once it is set back the alert rings after
 * all.
 */
final class Schedule {
  /** Long enough to notice a wrong date. */
  private static final Duration MISSED_KEPT = Duration.ofDays(30);

  private final AssistantDatabase database;

  Schedule(AssistantDatabase database) {
    this.database = database;
  }

  /** The same alert twice is one. */
  void add(Alert alert) {
    database
        .sql()
        .execute("INSERT OR REPLACE INTO alerts VALUES (?, ?, ?, ?, NULL)", columns(alert));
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
    Sql sql = database.failSafe();
    select(() -> sql, "told_missed < ?", now.minus(MISSED_KEPT))
        .forEach(alert -> remove(sql, alert));
    return select(() -> sql, "due <= ?1 AND (told_missed IS NULL OR told_missed > ?1)", now)
        .stream()
        .filter(alert -> alert.isMissedAt(now) ? noteMissed(sql, alert, now) : remove(sql, alert))
        .collect(toList());
  }

  private static boolean noteMissed(Sql sql, Alert alert, Instant now) {
    return sql.execute(
            "UPDATE alerts SET told_missed = ?5 WHERE kind = ?1 AND due = ?2 AND length = ?3"
                + " AND text = ?4 AND (told_missed IS NULL OR told_missed > ?5)",
            ObjectArrays.concat(columns(alert), now.toEpochMilli()))
        > 0;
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
