package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Daemon;
import org.sayso.core.io.Json;
import org.sayso.engine.sync.Cdn;

/**
 * Kills parts of a cluster under load. {@code SAYSO_FAULTS=short} runs the short form, as CI does,
 * and {@code SAYSO_FAULTS=true} the long one.
 */
@Timeout(value = 1, unit = TimeUnit.HOURS)
class FaultsIT {
  private static final Duration BRIEFLY = Duration.ofSeconds(3);

  private interface Fault {
    void happen() throws Exception;
  }

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  private TestCluster cluster;
  private CountedLoad load;
  private Cli operator;

  private SmallDisk checkpoints;

  @BeforeEach
  void mountTheCheckpointsDisk() throws IOException {
    cluster = new TestCluster(folder);
    checkpoints = new SmallDisk(folder.resolve("shared/checkpoints"));
  }

  @AfterEach
  void stopTheCluster() throws IOException {
    try (var unused = checkpoints) {
      cluster.close();
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "SAYSO_FAULTS", matches = "short")
  void nothingIsLostOrCountedTwiceWhenAPartDiesOrTheDiskFills() throws Exception {
    cluster.start(false);
    assertNoHarmFrom(
        () -> {
          survive("checkpoint disk full", this::fillUntilACheckpointFails);
          killEach("broker", "task manager 1", "ingest", "store");
        });
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "SAYSO_FAULTS", matches = "true")
  void nothingIsLostOrCountedTwiceAndNoManifestNamesAMissingFile() throws Exception {
    cluster.start(true);
    assertNoHarmFrom(
        () -> {
          survive("upgrade by savepoint", this::upgrade);
          killEach("broker", "job manager", "task manager 1", "task manager 2", "ingest", "store");
          survive("store away for a minute", () -> takeAway("store", Duration.ofMinutes(1)));
          survive("checkpoint disk full", this::fillUntilACheckpointFails);
          survive("batch beside the stream", () -> operator.ok("job", "run", "fleet"));
        });
    rebuildFromTheTopics();
    streamAWiki();
  }

  /** Lets the faults happen under load, and compares the outcome with an undisturbed batch's. */
  private void assertNoHarmFrom(Fault faults) throws Exception {
    operator = cluster.operator();
    operator.ok("job", "run", "fleet", "--stream");
    try (var device = new WatchingDevice(cluster.cdn("live"), operator.ok("key").out().strip())) {
      load = new CountedLoad(cluster);
      try (var sending = load) {
        survive("nothing", () -> {});
        faults.happen();
      }
      awaitQuiet();
      report(load + "; " + device.manifestsSeen() + " manifests seen");
      load.assertCountedOnceIn(new Cdn(cluster.cdn("live")), folder);
      cluster.operatorOf("batch").ok("job", "run", "fleet");
      assertThat(hashesIn("live")).isEqualTo(hashesIn("batch"));
      assertThat(device.wrongs()).isEmpty();
      assertThat(device.manifestsSeen()).isGreaterThan(10);
    }
  }

  private void killEach(String... parts) throws Exception {
    for (String part : parts) {
      survive(part + " killed", () -> takeAway(part, BRIEFLY));
    }
  }

  private void takeAway(String part, Duration time) throws Exception {
    cluster.part(part).close();
    Thread.sleep(time.toMillis());
    cluster.part(part).start();
  }

  private void fillUntilACheckpointFails() throws Exception {
    long before = failedCheckpoints();
    checkpoints.fill();
    Daemon.await("a checkpoint to fail", () -> failedCheckpoints() > before);
    checkpoints.free();
  }

  private long failedCheckpoints() throws Exception {
    String job =
        Json.parse(cluster.flink("jobs")).objects("jobs").stream()
            .filter(each -> each.string("status").matches("RUNNING|RESTARTING"))
            .findFirst()
            .orElseThrow()
            .string("id");
    return Json.parse(cluster.flink("jobs/" + job + "/checkpoints"))
        .object("counts")
        .number("failed");
  }

  /** Through Flink's own command line, and at another parallelism. */
  private void upgrade() throws Exception {
    cluster.flinkRun(
        "--fromSavepoint",
        stop(operator),
        "--parallelism",
        "3",
        "../flink-jobs/target/sayso-job.jar",
        "fleet");
  }

  /** As docs/operations.md has it: catch up out of devices' sight, then move over by savepoint. */
  private void rebuildFromTheTopics() throws Exception {
    stop(operator);
    Cli aside = cluster.operatorOf("aside");
    aside.ok("job", "run", "fleet", "--stream");
    Daemon.await("the replay", () -> hashesIn("aside").equals(hashesIn("batch")));
    operator.ok("job", "run", "fleet", "--stream", "--from", stop(aside));

    operator.ok("key", "--rotate");
    operator.ok(
        "upload",
        Cli.sample("v1"),
        "--app-version",
        1,
        "--wait",
        "--server",
        cluster.ingest(),
        "--token-file",
        cluster.tokenFile(),
        "--cdn",
        cluster.cdn("live"));
    assertThat(hashesIn("live")).containsAllEntriesOf(hashesIn("batch"));
    assertThat(new Cdn(cluster.cdn("live")).manifest().signer())
        .isEqualTo(operator.ok("key").out().strip());
    report("rebuilt from the topics, and rotated the key");
  }

  private void streamAWiki() throws IOException {
    Path wiki = Files.createDirectories(folder.resolve("wiki"));
    Files.writeString(wiki.resolve("ladder.md"), "# Ladder\n\nIt hangs behind the shed.\n");
    operator.ok("job", "run", "wiki", "--stream", "--wiki", wiki);
    Files.writeString(wiki.resolve("kettle.md"), "# Kettle\n\nDescale it each month.\n");
    assertThat(operator.ok("job", "run", "wiki", "--wiki", wiki).out()).contains("2 pages");
  }

  private static String stop(Cli operator) {
    return operator.ok("job", "stop", "fleet", "--json").json().string("savepoint");
  }

  /** Goes on once an app that was first shared after the fault is published. */
  private void survive(String name, Fault fault) throws Exception {
    fault.happen();
    Instant over = Instant.now();
    Set<String> before = load.dueApps();
    Daemon.await(
        "publishing after: " + name,
        () ->
            hashesIn("live").keySet().stream()
                .anyMatch(
                    app ->
                        app.contains("shared")
                            && load.dueApps().contains(app)
                            && !before.contains(app)));
    report(
        name
            + ": publishing again after "
            + Duration.between(over, Instant.now()).toSeconds()
            + " s");
  }

  /**
   * Offsets are committed before the snapshot that they cause is built, so no lag is not enough.
   */
  private void awaitQuiet() throws Exception {
    Daemon.await(
        "the last snapshot",
        () -> {
          boolean caughtUp = cluster.metric("sayso_fleet_lag_records") == 0;
          Map<String, String> before = hashesIn("live");
          Thread.sleep(15_000);
          return caughtUp && before.equals(hashesIn("live"));
        });
  }

  private Map<String, String> hashesIn(String bucketFolder) {
    Map<String, String> hashes = new TreeMap<>();
    new Cdn(cluster.cdn(bucketFolder))
        .manifest()
        .unverified()
        .snapshots()
        .forEach((app, entry) -> hashes.put(app, entry.sha256()));
    return hashes;
  }

  @SuppressWarnings("SystemOut")
  private static void report(String line) {
    System.err.println("faults: " + line);
  }
}
