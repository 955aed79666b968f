package org.sayso.engine.store;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.sql.Sql;

/**
 * A database that a voice command can do without (a circuit breaker). While the file is damaged,
 * locked, read-only or on a full disk, a query that fails finds no rows and writes are dropped.
 * Whoever tells the user that something was stored must read it back.
 */
public final class FailSafeSql implements Sql {
  /** A lock or a full disk passes, but each try may hold a command up for seconds. */
  private static final Duration PAUSE = Duration.ofMinutes(1);

  private final Supplier<Sql> opener;
  private final Clock clock;
  private final Consumer<String> trouble;
  private @Nullable Sql sql;
  private @Nullable Instant failedAt;
  private boolean canOpen = true;
  private boolean inTransaction;

  /** The file is opened on first use. {@code trouble} hears the cause of each failure. */
  public FailSafeSql(Supplier<Sql> opener, Clock clock, Consumer<String> trouble) {
    this.opener = opener;
    this.clock = clock;
    this.trouble = trouble;
  }

  @Override
  public int execute(String statement, @Nullable Object... arguments) {
    return write(open -> open.execute(statement, arguments));
  }

  @Override
  public <T> List<T> query(
      String statement, Function<Row, T> reader, @Nullable Object... arguments) {
    if (inTransaction) {
      return open().query(statement, reader, arguments);
    }
    try {
      return canOpen || !isPaused() ? open().query(statement, reader, arguments) : List.of();
    } catch (BadInputException e) {
      note(e);
      return List.of();
    }
  }

  @Override
  public void transaction(Runnable work) {
    write(
        open -> {
          boolean nested = inTransaction;
          inTransaction = true;
          try {
            open.transaction(work);
            return 0;
          } finally {
            inTransaction = nested;
          }
        });
  }

  /** Within a transaction a failure is passed on, so that all of it is undone. */
  private int write(Function<Sql, Integer> change) {
    if (inTransaction) {
      return change.apply(open());
    }
    try {
      return isPaused() ? 0 : change.apply(open());
    } catch (BadInputException e) {
      note(e);
      // A dropped statement may have been the one to set a pragma back.
      close();
      return 0;
    }
  }

  private Sql open() {
    if (sql == null) {
      canOpen = false;
      sql = opener.get();
      canOpen = true;
    }
    return sql;
  }

  private boolean isPaused() {
    return failedAt != null
        && Duration.between(failedAt, clock.instant()).abs().compareTo(PAUSE) < 0;
  }

  private void note(BadInputException failure) {
    trouble.accept(String.valueOf(failure.getMessage()));
    failedAt = clock.instant();
  }

  @Override
  public void close() {
    try (Sql unusedButClosed = sql) {
      sql = null;
    } catch (BadInputException e) {
      note(e);
    }
  }
}
