package org.sayso.infra.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Daemon;
import org.sayso.infra.embedded.EmbeddedKafka;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.cluster.ClusterSettings;

class ClusterTest {
  @TempDir Path folder;

  @Test
  void preparingMakesMissingTopicsAndMendsOneThatABrokerMadeWithItsDefaults() throws Exception {
    try (var kafka = new EmbeddedKafka(folder.resolve("kafka"), 0);
        Admin admin = Admin.create(kafka.access().properties())) {
      admin.deleteTopics(List.of(Topics.SIGHTINGS, Topics.ERASURES)).all().get();
      admin.createTopics(List.of(new NewTopic(Topics.ERASURES, 1, (short) 1))).all().get();
      Daemon.await(
          "the broker to catch up", () -> "delete".equals(settingOf(admin, "cleanup.policy")));
      Files.write(
          folder.resolve(ClusterSettings.FILE_NAME),
          List.of(
              "kafka.bootstrap.servers=" + kafka.address(),
              "topics.replicas=1",
              "store.url=cdn",
              "signing.key=key"));
      var cluster = new Cluster(ClusterSettings.find(folder, Map.of()).orElseThrow());

      assertThatThrownBy(cluster::runFleet).hasMessageContaining("sayso cluster init");
      assertThat(cluster.prepare()).containsExactly(Topics.SIGHTINGS);
      Daemon.await(
          "erasures to be kept for good", () -> "-1".equals(settingOf(admin, "retention.ms")));
      assertThat(settingOf(admin, "cleanup.policy")).isEqualTo("compact");

      Files.delete(folder.resolve("key"));
      assertThatThrownBy(cluster::prepare)
          .hasMessageContaining("not the key that signs the manifest");
    }
  }

  private static String settingOf(Admin admin, String name) throws Exception {
    var topic = new ConfigResource(ConfigResource.Type.TOPIC, Topics.ERASURES);
    Config settings = admin.describeConfigs(List.of(topic)).all().get().get(topic);
    return settings.get(name).value();
  }
}
