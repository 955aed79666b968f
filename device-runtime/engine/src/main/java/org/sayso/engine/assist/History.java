package org.sayso.engine.assist;

import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.sql.Sql;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.wiki.answer.Subject;

/** The latest commands, and what the wiki's last answer was about. */
final class History {
  /** As many as can be heard in one go. No more are kept than are read out. */
  private static final int MAX_COMMANDS = 10;

  private static final Duration COMMANDS_LAST = Duration.ofDays(1);

  /** After a longer silence, "it" is likely to be something else. */
  private static final Duration SUBJECT_LASTS = Duration.ofMinutes(2);

  private final AssistantDatabase database;
  private final Clock clock;

  History(AssistantDatabase database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  void add(String said) {
    Sql sql = database.failSafe();
    sql.transaction(
        () -> {
          sql.execute("INSERT INTO history (at, said) VALUES (?, ?)", clock.millis(), said);
          sql.execute(
              "DELETE FROM history WHERE at < ? OR id <= (SELECT max(id) FROM history) - ?",
              ago(COMMANDS_LAST),
              MAX_COMMANDS);
          sql.execute("DELETE FROM subject WHERE at < ?", ago(SUBJECT_LASTS));
        });
  }

  /** Whether the words have a secret in them, in digits or spelled out. */
  static boolean holdsASecret(String said, Language language) {
    String withDigits = String.join(" ", language.numbers().toDigits(Words.of(said).folded()));
    return SecretShapes.isIn(said) || SecretShapes.isIn(withDigits);
  }

  /** The latest first. */
  List<String> commands() {
    return database
        .sql()
        .query(
            "SELECT said FROM history WHERE at >= ? ORDER BY id DESC",
            row -> row.text(0),
            ago(COMMANDS_LAST));
  }

  void keep(Subject subject) {
    Sql sql = database.failSafe();
    sql.transaction(
        () -> {
          sql.execute("DELETE FROM subject");
          sql.execute(
              "INSERT INTO subject VALUES (?, ?, ?, ?, ?)",
              clock.millis(),
              subject.thing(),
              subject.place(),
              subject.frame(),
              String.join("\n", subject.pages()));
        });
  }

  Subject subject() {
    if (!database.exists()) {
      return Subject.NONE;
    }
    return database
        .failSafe()
        .query(
            "SELECT thing, place, frame, pages FROM subject WHERE at >= ?",
            row ->
                new Subject(
                    row.text(0),
                    row.text(1),
                    row.text(2),
                    row.text(3).isEmpty() ? List.of() : Arrays.asList(row.text(3).split("\n", -1))),
            ago(SUBJECT_LASTS))
        .stream()
        .findFirst()
        .orElse(Subject.NONE);
  }

  void clear() {
    Sql sql = database.sql();
    sql.execute("DELETE FROM history");
    sql.execute("DELETE FROM subject");
    // The write-ahead log holds the rows too.
    sql.queryNumber("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  private long ago(Duration time) {
    return clock.millis() - time.toMillis();
  }
}
