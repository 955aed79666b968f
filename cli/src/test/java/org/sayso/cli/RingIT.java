package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.cli.Cli.sample;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.upload.IngestClient;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Scrape;

/** The whole ring, on real Kafka and Flink. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class RingIT {
  private static final String APP = "org.sayso.postbox";

  @TempDir Path folder;

  @Test
  void aStackRestartedMidwayPublishesTheSameSnapshot() throws Exception {
    var calm = new Cli(folder.resolve("calm"));
    try (var up = new Up(calm)) {
      calm.ok("upload", sample("v2"), "--app-version", 2);
      calm.ok("upload", sample("v1"), "--app-version", 1, "--wait");
      calm.ok("sync", APP);
      Path page = folder.resolve("report.html");
      assertThat(calm.ok("job", "report", APP, "--html", page).out()).contains("Version 2");
      assertThat(page).content().contains("renamed: ", "New message");
      assertThat(calm.run("job", "report", APP, "--app-version", 7).exit()).isEqualTo(1);
      assertThat(up.stop()).isZero();
    }
    Path manifest = calm.home().resolve("stack/cdn/manifest.json");
    String streamed = published(manifest);
    Files.delete(manifest);
    calm.ok("job", "run", "fleet");
    assertThat(published(manifest)).as("what the batch built").isEqualTo(streamed);

    var cli = new Cli(folder.resolve("restarted"));
    cli.teachCompose("write to mum");
    try (var up = new Up(cli)) {
      cli.ok("upload", sample("v1"), "--app-version", 1, "--wait");
      // From here on, only the job's checkpoint knows version 1.
      emptyTheTopic(up);
      assertThat(up.stop()).isZero();
    }
    try (var unused = new Up(cli)) {
      // Acknowledged, and then killed before the job can have published it.
      cli.ok("upload", sample("v2/contact.xml"), sample("v2/inbox.xml"), "--app-version", 2);
    }
    assertThat(cli.run(sayOnVersion2()).exit()).isEqualTo(1);
    try (var unused = new Up(cli)) {
      cli.ok(
          "upload",
          sample("v2/inbox.xml"),
          sample("v2/compose.xml"),
          sample("v2/settings.xml"),
          "--app-version",
          2,
          "--wait");
      assertThat(cli.ok("sync").out()).contains("updated");
      assertThat(cli.ok("sync").out()).contains("already up to date");
    }

    assertThat(snapshot(cli)).hasSameBinaryContentAs(snapshot(calm));
    assertThat(cli.ok(sayOnVersion2()).target()).isEqualTo("New message");
  }

  @Test
  void badInputIsTurnedAwayAndTheRingGoesOn() throws Exception {
    var cli = new Cli(folder);
    try (var up = new Up(cli)) {
      Path wrongToken = Files.writeString(folder.resolve("token"), "guess");
      Cli.Run refused =
          cli.run(
              "upload",
              sample("v1"),
              "--app-version",
              1,
              "--server",
              up.address("ingest"),
              "--token-file",
              wrongToken);
      assertThat(refused.exit()).isEqualTo(3);
      assertThat(refused.err()).contains("refused the token");

      try (var client =
          new IngestClient(
              up.address("ingest"),
              Files.readString(folder.resolve("stack/publisher.token")).strip())) {
        Scrape escaping =
            Scrapes.encode(screen(button("Send"))).toBuilder().setPackageName("../up").build();
        assertThatThrownBy(() -> client.upload(List.of(escaping)))
            .isInstanceOf(BadInputException.class)
            .hasMessageContaining("package name");
      }
      assertThat(cli.process(List.of(), "up", "--port", 0).start().waitFor())
          .as("a second stack in the same home")
          .isEqualTo(2);

      try (var producer =
          new KafkaProducer<>(kafka(up), new StringSerializer(), new StringSerializer())) {
        producer.send(new ProducerRecord<>(Topics.SCRAPES, APP, "my bank balance")).get();
        producer.send(new ProducerRecord<>(Topics.SCRAPES, APP, null)).get();
      }
      cli.ok("upload", sample("v1"), "--app-version", 1, "--wait");
      assertThat(rejects(up, 2))
          .noneMatch(note -> note.contains("bank"))
          .extracting(note -> Json.parse(note).string("reason"))
          .containsExactly("the record is not of this topic's type", "the record holds no scrape");
    }
  }

  private static String published(Path manifest) throws IOException {
    return SignedManifest.parse(Files.readAllBytes(manifest))
        .unverified()
        .snapshots()
        .get(APP)
        .sha256();
  }

  private static Object[] sayOnVersion2() {
    return new Object[] {
      "say", "write to mum", "--screen", sample("v2/contact.xml"), "--app-version", 2, "--json"
    };
  }

  private static Path snapshot(Cli cli) {
    return cli.home().resolve("snapshots/" + APP + ".db");
  }

  private static Map<String, Object> kafka(Up up) {
    return Map.of("bootstrap.servers", up.address("kafka"));
  }

  private static void emptyTheTopic(Up up) throws Exception {
    try (Admin admin = Admin.create(kafka(up))) {
      Map<TopicPartition, RecordsToDelete> everything = new HashMap<>();
      admin
          .describeTopics(List.of(Topics.SCRAPES))
          .allTopicNames()
          .get()
          .get(Topics.SCRAPES)
          .partitions()
          .forEach(
              partition ->
                  everything.put(
                      new TopicPartition(Topics.SCRAPES, partition.partition()),
                      RecordsToDelete.beforeOffset(-1)));
      admin.deleteRecords(everything).all().get();
    }
  }

  private static List<String> rejects(Up up, int count) {
    try (var consumer =
        new KafkaConsumer<>(kafka(up), new StringDeserializer(), new StringDeserializer())) {
      consumer.assign(List.of(new TopicPartition(Topics.REJECTS, 0)));
      consumer.seekToBeginning(consumer.assignment());
      List<String> notes = new ArrayList<>();
      while (notes.size() < count) {
        consumer.poll(Duration.ofSeconds(1)).forEach(record -> notes.add(record.value()));
      }
      return notes;
    }
  }
}
