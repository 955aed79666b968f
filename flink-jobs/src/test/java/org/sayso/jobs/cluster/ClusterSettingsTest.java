package org.sayso.jobs.cluster;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.error.BadInputException;

class ClusterSettingsTest {
  private static final String COMPLETE =
      """
      kafka.bootstrap.servers=one:9092
      store.url=s3://files/live
      signing.key=key.json
      shared.folder=/shared
      """;

  @TempDir Path home;

  private ClusterSettings settings(String text, Map<String, String> environment)
      throws IOException {
    Files.writeString(home.resolve(ClusterSettings.FILE_NAME), text);
    return ClusterSettings.find(home, environment).orElseThrow();
  }

  @Test
  void theEnvironmentOverridesTheFileAndKafkaGetsAllThatIsItsOwn() throws IOException {
    ClusterSettings settings =
        settings(
            COMPLETE + "kafka.security.protocol=SASL_SSL\nfleet.k=7",
            Map.of(
                "SAYSO_KAFKA_BOOTSTRAP_SERVERS", "two:9092",
                "SAYSO_KAFKA_SASL_JAAS_CONFIG", "hunter2",
                "SAYSO_FLINK_RESTART__STRATEGY_TYPE", "none",
                "SAYSO_FLEET_K", "",
                "SAYSO_TOKEN", "not a setting"));

    assertThat(settings.kafka().settings())
        .isEqualTo(
            Map.of(
                "bootstrap.servers",
                "two:9092",
                "security.protocol",
                "SASL_SSL",
                "sasl.jaas.config",
                "hunter2"));
    assertThat(settings.kafka()).hasToString("two:9092");
    assertThat(settings.flink()).containsEntry("restart-strategy.type", "none");
    assertThat(settings.fleet().k()).isEqualTo(7);
    assertThat(settings.fleet().publisher().keys().file()).isEqualTo(home.resolve("key.json"));
  }

  @Test
  void thereIsAClusterOnlyIfAFileOrTheEnvironmentSaysSo() {
    assertThat(ClusterSettings.find(home, Map.of("SAYSO_FLEET_K", "7"))).isEmpty();
    assertThat(ClusterSettings.find(home, Map.of("SAYSO_KAFKA_BOOTSTRAP_SERVERS", "a:1")))
        .isPresent();
    assertThatThrownBy(
            () -> ClusterSettings.find(home, Map.of("SAYSO_SETTINGS", "absent.properties")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("absent.properties");
  }

  @Test
  void aFileSavedOnWindowsReadsLikeAnyOther() throws IOException {
    Files.writeString(
        home.resolve(ClusterSettings.FILE_NAME),
        "\r\nKafka.Bootstrap.Servers = one:9092  \r\n",
        UTF_16);

    assertThat(ClusterSettings.find(home, Map.of()).orElseThrow().kafka()).hasToString("one:9092");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fleet.kk=9 | there is no setting "fleet.kk"
          fleet.k=2 | fleet.k must be a whole number from 3 to 50
          store.url=https://files | store.url must be s3://BUCKET
          store.url= | store.url is missing; set it there or as $SAYSO_STORE_URL
          store.endpoint=store:8333 | store.endpoint must be an http
          store.access.key=me | store.secret.key is missing
          signing.key=C:\\users | a backslash is written twice
          metrics.host=0.0.0.0 | unless private.network is true
          """)
  void aMistakeIsNamedWithItsFile(String line, String complaint) {
    assertThatThrownBy(
            () -> {
              ClusterSettings settings = settings(COMPLETE + line, Map.of());
              settings.fleet();
              settings.metrics();
            })
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(ClusterSettings.FILE_NAME, complaint);
  }

  @Test
  void theSettingsForKubernetesAreUnderstood() {
    ClusterSettings settings =
        ClusterSettings.find(Path.of("../infra/kubernetes"), Map.of()).orElseThrow();

    assertThat(settings.fleet().publisher().store())
        .hasToString("s3://example-sayso-cdn/ at eu-west-1");
    assertThat(settings.flinkClient()).containsEntry("rest.address", "flink-rest");
    assertThat(settings.metrics().port()).isEqualTo(7409);
  }
}
