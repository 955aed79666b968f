package org.sayso.benchmarks.backend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.error.ServiceException;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.upload.IngestClient;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

/** Releases new versions of an app, and times each until a device has its migrations. */
record AppUpdates(
    SimulatedApp app, SimulatedDevice device, LoadGenerator load, BenchmarkStack stack) {
  /** Twice the default threshold, so that they agree on whole screens. */
  private static final int EARLY_ADOPTERS = 10;

  private static final int PAGES_VISITED = 10;
  private static final int POLL_MILLIS = 100;
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(2);

  /** Devices find the first new version, a publisher the second, and so on in turn. */
  List<Duration> time(int updates) {
    adopt(SimulatedFleet.VERSION);
    List<Duration> delays = new ArrayList<>();
    for (int update = 0; update < updates; update++) {
      long version = SimulatedFleet.VERSION + 1 + update;
      delays.add(update % 2 == 0 ? foundByDevices(version) : foundByAPublisher(version));
    }
    return delays;
  }

  private Duration foundByDevices(long version) {
    return adopt(version).plus(await(version, () -> hasMigrationsTo(version)));
  }

  private Duration foundByAPublisher(long version) {
    List<Scrape> scrapes = pages().map(page -> Scrapes.encode(app.crawl(page, version))).toList();
    long start = System.nanoTime();
    try (var client =
        new IngestClient(stack.endpoints().ingest(), stack.folder().publisherToken())) {
      client.upload(scrapes);
    }
    return since(start).plus(await(version, () -> hasMigrationsTo(version)));
  }

  /** Returns how long the uploads took. */
  private Duration adopt(long version) {
    return load.share(
        IntStream.range(0, EARLY_ADOPTERS)
            .mapToObj(user -> LoadGenerator.pack(redacted(version, user)))
            .toList());
  }

  private boolean hasMigrationsTo(long version) {
    return !device
        .query(app.name(), "SELECT to_hash FROM migrations WHERE to_version = ? LIMIT 1", version)
        .isEmpty();
  }

  private List<Sighting> redacted(long version, int user) {
    return pages().map(page -> app.visitWithAllRows(page, version, user)).toList();
  }

  private Stream<Integer> pages() {
    return app.rewordedPages().stream().limit(PAGES_VISITED);
  }

  /** Returns how long it took for a snapshot to pass the test. */
  private Duration await(long version, BooleanSupplier test) {
    long start = System.nanoTime();
    while (!(device.sync(app.name()) && test.getAsBoolean())) {
      if (since(start).compareTo(GIVE_UP_AFTER) > 0) {
        throw new ServiceException(app.name() + ": version " + version + " was never published");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
    return since(start);
  }

  private static Duration since(long start) {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
