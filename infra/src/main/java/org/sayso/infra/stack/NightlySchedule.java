package org.sayso.infra.stack;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Does some work at once if it never ran or missed a night, and from then on each night. */
final class NightlySchedule implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(NightlySchedule.class.getName());

  /** Local time, when a machine has least else to do. */
  private static final LocalTime AT = LocalTime.of(3, 0);

  /** The clock is polled, since a timer stands still while a laptop sleeps. */
  private static final int POLL_MINUTES = 10;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            var thread = new Thread(work, "nightly");
            thread.setDaemon(true);
            return thread;
          });

  /** Work that throws is tried again at the next poll. */
  NightlySchedule(Supplier<Optional<Instant>> lastRun, Runnable work, Clock clock) {
    var unused =
        timer.scheduleWithFixedDelay(
            () -> {
              try {
                if (isDue(lastRun.get(), ZonedDateTime.now(clock))) {
                  work.run();
                }
              } catch (RuntimeException e) {
                LOG.log(
                    timer.isShutdown() ? Level.FINE : Level.WARNING, "The nightly work failed", e);
              }
            },
            0,
            POLL_MINUTES,
            TimeUnit.MINUTES);
  }

  static boolean isDue(Optional<Instant> lastRun, ZonedDateTime now) {
    ZonedDateTime today = now.with(AT);
    Instant lastNight = (today.isAfter(now) ? today.minusDays(1) : today).toInstant();
    return lastRun.map(run -> run.isBefore(lastNight)).orElse(true);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
