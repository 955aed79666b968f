package org.sayso.publisher;

import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Calls {@link Publisher#maintain} in the background until closed. */
public final class Upkeep implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Upkeep.class.getName());

  /** Soon, so that a job that restarts often still gets round to it. */
  private static final int FIRST_AFTER_MINUTES = 1;

  private static final int EVERY_MINUTES = 10;

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  public Upkeep(Publisher publisher) {
    var unused =
        timer.scheduleWithFixedDelay(
            () -> {
              try {
                publisher.maintain();
              } catch (IOException | RuntimeException e) {
                LOG.log(Level.WARNING, "The CDN could not be maintained", e);
              }
            },
            FIRST_AFTER_MINUTES,
            EVERY_MINUTES,
            TimeUnit.MINUTES);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
