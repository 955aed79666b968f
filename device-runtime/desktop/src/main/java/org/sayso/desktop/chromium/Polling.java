package org.sayso.desktop.chromium;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Bounded waits for things that the browser announces badly or not at all. */
final class Polling {
  private static final Duration STEP = Duration.ofMillis(25);

  private Polling() {}

  static void until(Duration limit, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean() && System.nanoTime() - start < limit.toNanos()) {
      LockSupport.parkNanos(STEP.toNanos());
    }
  }
}
