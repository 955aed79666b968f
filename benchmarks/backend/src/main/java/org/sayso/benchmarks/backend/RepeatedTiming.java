package org.sayso.benchmarks.backend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Repeats a timing, and takes the median of the second half. In the first half the JVM's compiler
 * takes up to a core, which it doesn't in a service that runs for days.
 */
final class RepeatedTiming {
  record Times(Duration measured, Duration baseline) {}

  private RepeatedTiming() {}

  static Duration median(int turns, Supplier<Duration> measured) {
    return warmMedian(Stream.generate(measured).limit(turns).toList());
  }

  /** The two take turns, so that whatever else the machine does slows both. */
  static Times alternating(int turns, Supplier<Duration> measured, Supplier<Duration> baseline) {
    List<Duration> own = new ArrayList<>();
    List<Duration> other = new ArrayList<>();
    for (int turn = 0; turn < turns; turn++) {
      own.add(measured.get());
      other.add(baseline.get());
    }
    return new Times(warmMedian(own), warmMedian(other));
  }

  private static Duration warmMedian(List<Duration> times) {
    List<Duration> warm = times.stream().skip(times.size() / 2).sorted().toList();
    return warm.get((warm.size() - 1) / 2).plus(warm.get(warm.size() / 2)).dividedBy(2);
  }
}
