package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.sayso.core.error.ServiceException;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.upload.IngestClient;
import org.sayso.fleet.AppSnapshot;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;

/**
 * Uploads without pause, in such a way that the snapshots show any upload lost or counted twice. It
 * repeats what fails, as a device does, and sends everything a second time for good measure.
 *
 * <p>A publisher's screens all differ, so an app's snapshot must count just as many. Each shared
 * app is seen by exactly k devices, and must be published, or by one fewer, and must not.
 */
final class CountedLoad implements AutoCloseable {
  private static final int PUBLISHERS_APPS = 6;
  private static final int SCREENS_IN_A_ROUND = 3;
  private static final int K = AppSnapshot.DEFAULT_K;

  private final TestCluster cluster;
  private final String invitation;
  private final Map<String, Integer> screens = new ConcurrentHashMap<>();
  private final Set<String> seenByK = ConcurrentHashMap.newKeySet();
  private final AtomicInteger acknowledged = new AtomicInteger();
  private final AtomicInteger failures = new AtomicInteger();
  private final CompletableFuture<Void> sending;
  private volatile boolean stopping;

  CountedLoad(TestCluster cluster) throws IOException {
    this.cluster = cluster;
    invitation = cluster.invite(1_000_000);
    String token = Files.readString(cluster.tokenFile()).strip();
    sending =
        CompletableFuture.runAsync(
            () -> {
              for (int round = 0; !stopping; round++) {
                upload(token, round);
                share(round);
              }
            },
            work -> new Thread(work).start());
  }

  static String publishersApp(int round) {
    return "org.example.published" + round % PUBLISHERS_APPS;
  }

  private void upload(String token, int round) {
    String app = publishersApp(round);
    for (int count = 0; count < SCREENS_IN_A_ROUND; count++) {
      int number = screens.getOrDefault(app, 0) + 1;
      Scrape scrape =
          Scrapes.encode(screen(1, button("Send"), button("Folder " + number))).toBuilder()
              .setPackageName(app)
              .build();
      sendTwice(token, client -> client.upload(List.of(scrape)));
      screens.put(app, number);
    }
  }

  private void share(int round) {
    String app = "org.example.shared" + round;
    Sighting seen = Outlines.record(0, 0, screen(button("Send")), false).getSighting();
    Sighting sighting =
        seen.toBuilder().setOutline(seen.getOutline().toBuilder().setPackageName(app)).build();
    int devices = K - round % 2;
    for (int device = 0; device < devices; device++) {
      String token = untilDone(() -> IngestClient.enrol(cluster.ingest(), invitation).getToken());
      sendTwice(token, client -> client.share(List.of(sighting)));
    }
    if (devices == K) {
      seenByK.add(app);
    }
  }

  private void sendTwice(String token, Consumer<IngestClient> call) {
    for (int time = 0; time < 2; time++) {
      untilDone(
          () -> {
            try (var client = new IngestClient(cluster.ingest(), token)) {
              call.accept(client);
              return true;
            }
          });
    }
    acknowledged.incrementAndGet();
    pause();
  }

  private <T> T untilDone(Supplier<T> call) {
    while (true) {
      try {
        return call.get();
      } catch (ServiceException e) {
        failures.incrementAndGet();
        pause();
      }
    }
  }

  private static void pause() {
    LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
  }

  /** The apps that must have a snapshot, going by what has been acknowledged so far. */
  Set<String> dueApps() {
    Set<String> apps = new HashSet<>(seenByK);
    apps.addAll(screens.keySet());
    return apps;
  }

  void assertCountedOnceIn(Cdn cdn, Path scratch) throws Exception {
    Map<String, Manifest.Entry> published = cdn.manifest().unverified().snapshots();
    assertThat(published.keySet()).isEqualTo(dueApps());
    for (Map.Entry<String, Integer> app : screens.entrySet()) {
      Path home = Files.createTempDirectory(scratch, "count");
      Path file = home.resolve("snapshot.db");
      try (var in =
          new GZIPInputStream(
              URI.create(cluster.cdn("live") + "/" + published.get(app.getKey()).url())
                  .toURL()
                  .openStream())) {
        Files.copy(in, file);
      }
      try (Connection snapshot = DriverManager.getConnection("jdbc:sqlite:" + file);
          Statement statement = snapshot.createStatement();
          ResultSet row =
              statement.executeQuery(
                  "SELECT screens, (SELECT max(sightings) FROM elements) FROM versions")) {
        assertThat(List.of(row.getInt(1), row.getInt(2)))
            .as(app.getKey())
            .containsOnly(app.getValue());
      }
    }
  }

  @Override
  public String toString() {
    return "%d uploads acknowledged, %d calls failed and repeated, %d apps"
        .formatted(acknowledged.get(), failures.get(), dueApps().size());
  }

  /** Returns once the round under way is acknowledged. */
  @Override
  public void close() {
    stopping = true;
    sending.orTimeout(5, TimeUnit.MINUTES).join();
  }
}
