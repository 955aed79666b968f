package org.sayso.jobs.fleet;

import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.streaming.api.TimerService;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.kafka.Topics;

/**
 * When evidence ends. A record's deadline follows from the week in which ingest stamped it, so a
 * replay or a restore doesn't renew it; Flink's own time-to-live counts from each write. A week
 * expires whole, when its first record is as old as may be kept, which keeps samples exact.
 *
 * @param clock says only whether a deadline has passed
 */
record Expiry(Clock clock) implements Serializable {
  private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();
  private static final long DAYS_IN_WEEK = 7;

  long today() {
    return clock.millis() / DAY_MILLIS;
  }

  boolean isInThisWeek(long day) {
    return DeviceSample.weekAt(day * DAY_MILLIS) == DeviceSample.weekAt(clock.millis());
  }

  boolean hasEnded(ValidRecord record) {
    return switch (record.kind()) {
      case SCRAPE -> hasEndedScrapesOf(record.week());
      case SIGHTING -> hasEnded(record.week(), Sightings.KEPT);
      case ERASURE -> false;
    };
  }

  boolean hasEndedScrapesOf(long week) {
    return hasEnded(week, Topics.SCRAPES_KEPT);
  }

  /** The key of a sample of devices starts with its week. */
  boolean hasEndedSample(String key) {
    return hasEnded(Long.parseLong(key.substring(0, key.indexOf(' '))), Sightings.KEPT);
  }

  private boolean hasEnded(long week, Duration kept) {
    return week + kept.toDays() / DAYS_IN_WEEK <= DeviceSample.weekAt(clock.millis());
  }

  /**
   * Wakes the current key at the next two midnights, UTC, whether or not its app is quiet. The
   * second is for a key that the first leaves empty, which still needs a {@link #nudge}.
   */
  static void setTimers(TimerService timers) {
    long midnight = (timers.currentProcessingTime() / DAY_MILLIS + 1) * DAY_MILLIS;
    timers.registerProcessingTimeTimer(midnight);
    timers.registerProcessingTimeTimer(midnight + DAY_MILLIS);
  }

  /**
   * Deletes nothing. What was deleted stays in RocksDB's files until they are compacted, and
   * RocksDB looks whether that is due only after a write to that state.
   */
  static void nudge(MapState<String, ?> state) throws Exception {
    state.remove("");
  }
}
