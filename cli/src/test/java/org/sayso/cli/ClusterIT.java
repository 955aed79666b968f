package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.cli.Cli.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Daemon;
import org.sayso.core.io.Json;
import org.sayso.wiki.index.Commits;

/** All three jobs on separate processes. {@link FaultsIT} is the long form. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class ClusterIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void theRingThePackBuildAndTheWikiJobRunOnACluster() throws Exception {
    try (var cluster = new TestCluster(folder)) {
      cluster.start(false);
      var device = new Cli(folder.resolve("device"));
      device.ok(
          "enrol", cluster.invite(1), "--server", cluster.ingest(), "--cdn", cluster.cdn("live"));

      aTaughtPhraseSurvivesAnUpdate(cluster, device);
      theMetricsShowIt(cluster);
      aPackIsBuiltAndInstalled(cluster.operator(), device);
      aWikiIsIndexed(cluster.operator());
    }
  }

  private static void aTaughtPhraseSurvivesAnUpdate(TestCluster cluster, Cli device) {
    Cli operator = cluster.operator();
    operator.ok("job", "run", "fleet", "--stream");
    assertThat(operator.ok("job", "run", "fleet", "--stream").out()).contains("already");
    device.teachCompose("write to someone");
    for (int version : List.of(1, 2)) {
      operator.ok(
          "upload",
          sample("v" + version),
          "--app-version",
          version,
          "--wait",
          "--server",
          cluster.ingest(),
          "--token-file",
          cluster.tokenFile(),
          "--cdn",
          cluster.cdn("live"));
    }

    assertThat(device.ok("sync").out()).contains("updated");
    assertThat(
            device
                .ok(
                    "say",
                    "write to someone",
                    "--screen",
                    sample("v2/contact.xml"),
                    "--app-version",
                    2,
                    "--json")
                .target())
        .isEqualTo("New message");
  }

  private static void theMetricsShowIt(TestCluster cluster) throws Exception {
    assertThat(cluster.metric("sayso_ingest_calls_total{method=\"Upload\",status=\"OK\"}"))
        .isEqualTo(2);
    Daemon.await("the lag to end", () -> cluster.metric("sayso_fleet_lag_records") == 0);
    assertThat(cluster.metric("sayso_records_total")).isEqualTo(8);
    assertThat(cluster.metric("sayso_rejects_total")).isZero();
    assertThat(cluster.metric("sayso_snapshots")).isEqualTo(1);
    assertThat(cluster.metric("sayso_snapshot_age_seconds")).isBetween(0.0, 900.0);
  }

  private void aPackIsBuiltAndInstalled(Cli operator, Cli device) throws IOException {
    Path sources = folder.resolve("sources");
    FileUtils.copyDirectory(
        Path.of("../ava-packs/de-DE").toFile(), sources.resolve("de-DE").toFile());

    assertThat(operator.ok("job", "run", "packs", "--packs", sources).out())
        .contains("1 published");
    assertThat(device.ok("pack", "install", "de", "--json").out()).contains("\"1.0.0\"");
  }

  private void aWikiIsIndexed(Cli operator) throws IOException {
    Path wiki = Files.createDirectories(folder.resolve("wiki"));
    Files.writeString(wiki.resolve("ladder.md"), "# Ladder\n\nThe ladder hangs behind the shed.\n");
    Files.writeString(wiki.resolve("kettle.md"), "# Kettle\n\nDescale the kettle each month.\n");

    Json result = operator.ok("job", "run", "wiki", "--wiki", wiki, "--json").json();
    assertThat(result.number("pages")).isEqualTo(2);
    assertThat(Commits.stamps(Path.of(result.string("index"))).orElseThrow())
        .containsOnlyKeys("ladder.md", "kettle.md");
  }
}
