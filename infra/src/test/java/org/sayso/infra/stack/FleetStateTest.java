package org.sayso.infra.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.infra.Loopback;
import org.sayso.infra.embedded.EmbeddedKafka;
import org.sayso.ingest.kafka.Topics;
import org.sayso.jobs.cluster.JobDefaults;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.fleet.FleetSettings;
import org.sayso.proto.Erasure;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.SightingRecord;
import org.sayso.publisher.BuiltSnapshot;
import org.sayso.publisher.Publisher;

@Timeout(value = 2, unit = TimeUnit.MINUTES)
class FleetStateTest {
  private static final int TODAY = (int) Duration.ofMillis(System.currentTimeMillis()).toDays();

  private static final int FROZEN_DAY = 20_800;

  @TempDir Path root;
  private final List<Scrape> scrapes = new ArrayList<>();
  private final List<SightingRecord> sightings = new ArrayList<>();
  private final Set<String> erased = new HashSet<>();
  private StackFolder folder;
  private EmbeddedKafka kafka;
  private Clock clock = Clock.systemUTC();

  @Test
  void aSavepointRestoresAtAnotherParallelismAndAReplayBringsNobodyBack() throws Exception {
    try (var unused = startKafka()) {
      share(0, 20);
      JobClient first = start(1, Map.of());
      awaitTheSnapshotOfAllThatWasSent();
      String savepoint =
          first
              .stopWithSavepoint(
                  false,
                  root.resolve("savepoints").toUri().toString(),
                  SavepointFormatType.CANONICAL)
              .get();

      // The restored job reads on from where the first stopped, so 0 to 19 come from its state.
      share(20, 30);
      erased.add(Outlines.pseudonym(3));
      send(
          Topics.ERASURES,
          Outlines.pseudonym(3),
          Erasure.newBuilder()
              .setPackageName(Sketch.APP)
              .setSubject(Outlines.pseudonym(3))
              .build()
              .toByteArray());
      JobClient second = start(3, Map.of("execution.state-recovery.path", savepoint));
      awaitTheSnapshotOfAllThatWasSent();
      second.cancel().get();

      // The forgotten device's record is still on the topic.
      Files.delete(folder.cdn().resolve(Manifest.FILE_NAME));
      Publisher publisher = folder.fleetSettings().publisher();
      publisher.publish(
          List.of(new BuiltSnapshot("org.example.without.records", new byte[] {1}, Map.of())));
      new LocalDeployment(folder, Optional.of(kafka.address())).runFleet();
      assertThat(publisher.snapshots()).containsOnlyKeys(Sketch.APP);
      assertThat(published()).contains(expected());
    }
  }

  /**
   * The frozen savepoint was taken after the frozen records, all on partition 0. Its entries' times
   * were moved a century on, as a replay would renew them.
   */
  @Test
  void aFrozenSavepointAndFrozenRecordsOpenWholeAndExpireByTheirStamps() throws Exception {
    setClockTo(FROZEN_DAY);
    Path frozen = Path.of("src/test/resources/frozen/fleet-1");
    scrapes.add(
        ScrapeRecord.parseFrom(Files.readAllBytes(frozen.resolve("scrape.pb"))).getScrape());
    erased.add(Erasure.parseFrom(Files.readAllBytes(frozen.resolve("erasure.pb"))).getSubject());
    for (int device = 0; device < AppSnapshot.DEFAULT_K; device++) {
      sightings.add(
          SightingRecord.parseFrom(
              Files.readAllBytes(frozen.resolve("sighting-" + device + ".pb"))));
    }
    assertThat(Scrapes.decode(scrapes.get(0)).nodes().get(2).label()).isEqualTo("Licences");
    assertThat(sightings)
        .allMatch(record -> record.getSighting().getWordsList().equals(List.of("Send")));
    assertThat(erased).containsExactly(Outlines.pseudonym(4));

    try (var unused = startKafka()) {
      // The offsets that the job had reached now hold nothing of use, so the rest is from its
      // state.
      for (int filler = 0; filler < AppSnapshot.DEFAULT_K; filler++) {
        for (String topic : List.of(Topics.SCRAPES, Topics.SIGHTINGS, Topics.ERASURES)) {
          send(new ProducerRecord<>(topic, 0, "filler " + filler, new byte[] {-1}));
        }
      }
      SightingRecord fifth = Outlines.record(7, FROZEN_DAY, screen(button("Send")), true);
      sightings.add(fifth);
      send(Topics.SIGHTINGS, "fifth", fifth.toByteArray());

      Map<String, String> restore =
          Map.of("execution.state-recovery.path", frozen.resolve("savepoint").toUri().toString());
      JobClient job = start(1, restore);
      awaitTheSnapshotOfAllThatWasSent();
      job.cancel().get();

      // The one record after the savepoint is too old by now, so nothing wakes the app.
      setClockTo(FROZEN_DAY + Sightings.KEPT.toDays());
      sightings.clear();
      JobClient later = start(1, restore);
      awaitTheSnapshotOfAllThatWasSent();
      later.cancel().get();
    }
  }

  private void setClockTo(long day) {
    clock = Clock.fixed(Instant.EPOCH.plus(Duration.ofDays(day)), ZoneOffset.UTC);
  }

  private EmbeddedKafka startKafka() throws Exception {
    folder = new StackFolder(root);
    folder.fleetSettings().publisher().maintain();
    kafka = new EmbeddedKafka(folder.kafka(), 0);
    return kafka;
  }

  private void share(int from, int to) {
    for (int device = from; device < to; device++) {
      SightingRecord record = Outlines.record(device, TODAY, screen(button("Send")), true);
      sightings.add(record);
      send(Topics.SIGHTINGS, "record " + device, record.toByteArray());
    }
  }

  private void send(String topic, String key, byte[] value) {
    send(new ProducerRecord<>(topic, key, value));
  }

  private void send(ProducerRecord<String, byte[]> record) {
    try (var producer =
        new KafkaProducer<>(
            Map.<String, Object>of("bootstrap.servers", kafka.address()),
            new StringSerializer(),
            new ByteArraySerializer())) {
      var unused = producer.send(record);
    }
  }

  private JobClient start(int parallelism, Map<String, String> more) throws Exception {
    Map<String, String> settings = new HashMap<>(JobDefaults.FLINK);
    settings.putAll(more);
    settings.put("execution.checkpointing.interval", "500ms");
    settings.put("rest.bind-address", Loopback.HOST);
    settings.put("jobmanager.bind-host", Loopback.HOST);
    var env =
        StreamExecutionEnvironment.createLocalEnvironment(
            parallelism, Configuration.fromMap(settings));
    FleetSettings usual = folder.fleetSettings();
    var publisher = new Publisher(usual.publisher().store(), usual.publisher().keys(), clock);
    FleetJob.define(
        env, kafka.access(), new FleetSettings(publisher, usual.k(), usual.publishEvery()), false);
    return env.executeAsync();
  }

  private String expected() {
    return Bytes.sha256(
        AppSnapshot.build(
                new Evidence(Sketch.APP, scrapes, sightings, erased), AppSnapshot.DEFAULT_K)
            .orElseThrow());
  }

  private Optional<String> published() throws IOException {
    Manifest manifest =
        SignedManifest.parse(Files.readAllBytes(folder.cdn().resolve(Manifest.FILE_NAME)))
            .unverified();
    return Optional.ofNullable(manifest.snapshots().get(Sketch.APP)).map(Manifest.Entry::sha256);
  }

  private void awaitTheSnapshotOfAllThatWasSent() throws Exception {
    Optional<String> expected = Optional.of(expected());
    while (!published().equals(expected)) {
      Thread.sleep(100);
    }
  }
}
