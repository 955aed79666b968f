package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceClassesIT {
  @Test
  void aDeviceCommandLoadsNoneOfTheBackend(@TempDir Path home) throws IOException {
    Process say =
        new Cli(home)
            .process(
                List.of("-verbose:class"), "say", "search", "--screen", Cli.sample("v1/inbox.xml"))
            .start();
    assertThat(new String(say.getInputStream().readAllBytes(), UTF_8))
        .contains("org.sayso.engine.", "Tapped")
        .doesNotContain(
            "org.apache.flink",
            "org.apache.kafka",
            "org.sayso.infra",
            "org.sayso.ingest",
            "org.sayso.jobs",
            "org.sayso.fleet.AppSnapshot",
            "org.sayso.publisher",
            "org.sayso.lexicon");
  }
}
