package org.sayso.benchmarks.backend;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What one run of the benchmark measured.
 *
 * @param ingest the times for one round of uploads, through ingest and through a bare producer
 * @param job the times for all rounds, of the fleet job and of a job that only decodes
 * @param delays for each app update, from the upload until a device has the migrations
 */
public record Measurements(
    Load load,
    RepeatedTiming.Times ingest,
    RepeatedTiming.Times job,
    JobRun small,
    JobRun large,
    List<Duration> delays) {
  private static final double LEAST_SHARE_OF_BASELINE = 0.5;
  private static final double MOST_GROWTH_IN_TIME = 11;
  private static final double MOST_GROWTH_IN_STATE = 2;
  private static final double MOST_DELAY_SECONDS = 10;
  private static final double PERCENTILE = 0.95;
  private static final double MEGABYTE = 1e6;

  /** The mean size of a screen: gzipped by a device, as a record, in Kafka and in the registry. */
  public record ScreenBytes(long sent, long record, long topic, long registry) {}

  /** One round's devices and screens, and the mean size of an app's snapshot. */
  public record Load(int apps, int devices, int screens, ScreenBytes screen, long snapshotBytes) {}

  record JobRun(Duration time, long stateBytes) {}

  /** The target is for the ratio of the two, or for the value itself where there is no baseline. */
  public record Comparison(
      String key,
      String title,
      double value,
      OptionalDouble baseline,
      boolean atLeast,
      double target) {
    public double ratio() {
      return value / baseline.orElse(1);
    }

    public boolean isMet() {
      return atLeast ? ratio() >= target : ratio() <= target;
    }
  }

  /** Shortest first. */
  public List<Double> delaySeconds() {
    return delays.stream().map(Measurements::seconds).sorted().toList();
  }

  public List<Comparison> comparisons() {
    int allScreens = load.screens * BackendBenchmark.ROUNDS;
    return List.of(
        rate("ingest", "Ingest, screens a second", load.screens, ingest),
        rate("fleet_job", "Fleet job, screens a second", allScreens, job),
        new Comparison(
            "time_growth",
            "Ten times the uploads, seconds",
            seconds(large.time),
            OptionalDouble.of(seconds(small.time)),
            false,
            MOST_GROWTH_IN_TIME),
        new Comparison(
            "state_growth",
            "Ten times the uploads, MB of state",
            large.stateBytes / MEGABYTE,
            OptionalDouble.of(small.stateBytes / MEGABYTE),
            false,
            MOST_GROWTH_IN_STATE),
        new Comparison(
            "migration_delay",
            "Upload to migrations, seconds at p95",
            delaySeconds().get((int) Math.ceil(PERCENTILE * delays.size()) - 1),
            OptionalDouble.empty(),
            false,
            MOST_DELAY_SECONDS));
  }

  private static Comparison rate(
      String key, String title, int screens, RepeatedTiming.Times times) {
    OptionalDouble baseline = OptionalDouble.of(screens / seconds(times.baseline()));
    return new Comparison(
        key, title, screens / seconds(times.measured()), baseline, true, LEAST_SHARE_OF_BASELINE);
  }

  private static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }
}
