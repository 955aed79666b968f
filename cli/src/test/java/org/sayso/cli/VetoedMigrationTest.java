package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.io.Bytes;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.proto.Scrape;
import org.sayso.sqlite.JdbcOpener;

/** What a device does once a migration is vetoed. */
class VetoedMigrationTest {
  private static final String APP = "org.sayso.postbox";
  private static final int K = AppSnapshot.DEFAULT_K;

  @TempDir Path home;

  private static String file(int version) {
    return Cli.sample("v" + version + "/settings.xml");
  }

  private static Evidence evidence(String... erased) {
    List<Scrape> scrapes =
        Stream.of(1, 2)
            .map(version -> Scrapes.encode(ScreenFiles.read(Path.of(file(version)), version)))
            .toList();
    return new Evidence(APP, scrapes, List.of(), Set.of(erased));
  }

  private Cli.Run say(String phrase, int version) {
    return new Cli(home)
        .run("say", phrase, "--screen", file(version), "--app-version", version, "--json");
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1"})
  void theDeviceDoesNotMakeTheSameMatchByItself(int taughtOn, int saidOn) throws IOException {
    var cli = new Cli(home);
    cli.ok(
        "teach",
        "pineapple",
        "--label",
        "Dark theme",
        "--screen",
        file(taughtOn),
        "--app-version",
        taughtOn);
    cli.ok(
        "teach",
        "walrus",
        "--label",
        "Notifications",
        "--screen",
        file(taughtOn),
        "--app-version",
        taughtOn);
    assertThat(say("pineapple", saidOn).target()).as("without a snapshot").startsWith("Dark theme");

    String id = ReleaseReport.of(evidence(), K, null).orElseThrow().find("Dark theme").get(0).id();
    byte[] built = AppSnapshot.build(evidence(id), K).orElseThrow();
    new SnapshotFolder(home.resolve("snapshots"), new JdbcOpener(), warning -> {})
        .install(APP, Bytes.gunzip(built, SnapshotFormat.MAX_BYTES).orElseThrow(), "");

    assertThat(say("pineapple", saidOn).json().string("outcome")).isEqualTo("no_match");
    assertThat(say("pineapple", taughtOn).target()).startsWith("Dark theme");
    assertThat(say("walrus", saidOn).target()).startsWith("Notifications");
  }

  @Test
  void theCommandNeedsEitherATextOrAMigration() {
    var cli = new Cli(home);
    for (Cli.Run run :
        List.of(
            cli.run("veto", APP),
            cli.run("veto", APP, "Send", "--migration", "Send"),
            cli.run("veto", APP, "Send", "--app-version", 2))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("either TEXT");
    }
  }
}
