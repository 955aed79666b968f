package org.sayso.engine.upload;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.sayso.core.error.ServiceException;

/**
 * Exponential back-off with jitter, for a command that someone is waiting for.
 *
 * @param times how often a call that failed is made again
 * @param notices told of each failure that will be tried again
 */
public record Retries(int times, Consumer<String> notices) {
  /** The pauses then add up to about half a minute, in which a server can restart. */
  public static final int USUAL = 6;

  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);

  /** Ends the doubling at about half a minute. */
  private static final int MAX_DOUBLINGS = 6;

  /** Each pause is up to this much longer, so that clients that failed together come back apart. */
  private static final double JITTER = 0.2;

  /** Throws the last failure, or the first that {@code mayPass} rejects. */
  public <T> T run(Supplier<T> call, Predicate<ServiceException> mayPass) {
    for (int failures = 0; ; failures++) {
      try {
        return call.get();
      } catch (ServiceException e) {
        if (failures >= times || !mayPass.test(e)) {
          throw e;
        }
        notices.accept(e.getMessage() + "; trying again (" + (failures + 1) + " of " + times + ")");
        pause(failures, e);
      }
    }
  }

  private static void pause(int failures, ServiceException failure) {
    long millis = FIRST_PAUSE.toMillis() << Math.min(failures, MAX_DOUBLINGS);
    try {
      Thread.sleep((long) (millis * (1 + JITTER * Math.random())));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure;
    }
  }
}
