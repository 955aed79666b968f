package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.io.Json;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class BenchIT {
  @TempDir Path home;

  @Test
  void aTinyFleetGivesEveryFigureBesideItsBaseline() {
    Json figures =
        new Cli(home).ok("bench", "--devices", 20, "--turns", 1, "--updates", 1, "--json").json();

    assertThat(figures.number("screens")).isEqualTo(400);
    assertThat(figures.number("snapshot_bytes")).isPositive();
    for (String comparison : List.of("ingest", "fleet_job", "time_growth", "state_growth")) {
      assertThat(figures.object(comparison).get("ratio").getAsDouble()).isPositive().isFinite();
    }
    assertThat(figures.get("migration_delays").getAsJsonArray()).hasSize(1);
  }

  @Test
  void refusesAFleetTooSmallToPublishAnything() {
    Cli.Run run = new Cli(home).run("bench", "--devices", 3);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("--devices must be from 20");
  }
}
