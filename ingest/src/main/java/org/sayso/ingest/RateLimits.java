package org.sayso.ingest;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * A token-bucket rate limit for each caller, kept as the time at which its bucket is full again.
 */
final class RateLimits {
  /** A full outbox takes 20 calls, and a device fills it in days. */
  static final int DEVICE_BURST = 100;

  static final Duration DEVICE_PACE = Duration.ofSeconds(30);

  private static final int PUBLISHER_BURST = 1_000;
  private static final Duration PUBLISHER_PACE = Duration.ofMillis(100);

  /** How many calls pass between sweeps for buckets that are full again. */
  private static final int SWEEP_EVERY = 10_000;

  private final Clock clock;
  private final Map<String, Long> fullAgainAt = new HashMap<>();
  private long calls;

  RateLimits(Clock clock) {
    this.clock = clock;
  }

  synchronized boolean allow(Caller caller) {
    long now = clock.millis();
    if (++calls % SWEEP_EVERY == 0) {
      fullAgainAt.values().removeIf(time -> time <= now);
    }
    boolean publisher = caller.role() == Caller.Role.PUBLISHER;
    long pace = (publisher ? PUBLISHER_PACE : DEVICE_PACE).toMillis();
    long next = Math.max(now, fullAgainAt.getOrDefault(caller.id(), now)) + pace;
    if (next - now > pace * (publisher ? PUBLISHER_BURST : DEVICE_BURST)) {
      return false;
    }
    fullAgainAt.put(caller.id(), next);
    return true;
  }
}
