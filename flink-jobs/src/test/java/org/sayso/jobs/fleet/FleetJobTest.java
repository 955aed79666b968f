package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;
import org.sayso.proto.Scrape;
import org.sayso.proto.ScrapeRecord;
import org.sayso.proto.SightingRecord;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

class FleetJobTest {
  /** Enough to overfill the samples. */
  private static final int DEVICES = 4 * BottomKSample.DEVICES;

  private static final Clock ON_THE_LAST_DAY =
      Clock.fixed(Instant.EPOCH.plus(Duration.ofDays(39)), ZoneOffset.UTC);

  @TempDir Path folder;

  private static Screen inbox(int version, String heading) {
    return screen(
        version,
        text(heading).id("title"),
        button("Search").id("search"),
        button(version == 1 ? "Compose" : "Write").id("compose"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void orderRepeatsParallelismAndModeLeaveTheSnapshotAsAllTheEvidenceWouldMakeIt(int seed)
      throws Exception {
    var random = new Random(seed);
    List<RawRecord> records = new ArrayList<>();
    List<SightingRecord> sightings = new ArrayList<>();
    Set<String> erased = new HashSet<>();
    for (int device = 0; device < DEVICES; device++) {
      for (int visit = 0; visit < 3; visit++) {
        Screen screen =
            inbox(1 + random.nextInt(2), random.nextInt(4) == 0 ? "Folder " + device : "Inbox");
        SightingRecord record =
            Outlines.record(
                device,
                random.nextInt(3) == 0 ? random.nextInt(40) : 39,
                screen,
                random.nextBoolean());
        records.add(new RawRecord(Topics.SIGHTINGS, 0, 0, record.toByteArray()));
        sightings.add(record);
      }
      if (random.nextInt(10) == 0) {
        erased.add(Outlines.pseudonym(device));
        Erasure erasure =
            Erasure.newBuilder()
                .setPackageName(Sketch.APP)
                .setSubject(Outlines.pseudonym(device))
                .build();
        records.add(new RawRecord(Topics.ERASURES, 0, 0, erasure.toByteArray()));
      }
    }
    Scrape scrape = Scrapes.encode(inbox(3, "Inbox"));
    records.add(
        new RawRecord(
            Topics.SCRAPES,
            0,
            0,
            ScrapeRecord.newBuilder().setScrape(scrape).build().toByteArray()));
    String expected =
        Bytes.sha256(
            AppSnapshot.build(
                    new Evidence(Sketch.APP, List.of(scrape), sightings, erased),
                    AppSnapshot.DEFAULT_K)
                .orElseThrow());

    for (RuntimeExecutionMode mode :
        List.of(RuntimeExecutionMode.STREAMING, RuntimeExecutionMode.BATCH)) {
      Collections.shuffle(records, random);
      records.addAll(List.copyOf(records.subList(0, records.size() / 3)));
      Collections.shuffle(records, random);
      assertThat(publish(records, mode, 1 + random.nextInt(3))).as("%s", mode).isEqualTo(expected);
    }
  }

  private String publish(List<RawRecord> records, RuntimeExecutionMode mode, int parallelism)
      throws Exception {
    Path cdn = folder.resolve(mode.name());
    var settings =
        new FleetSettings(
            new Publisher(
                new CdnFolder(cdn), new SigningKeys(folder.resolve("key")), ON_THE_LAST_DAY),
            AppSnapshot.DEFAULT_K,
            Duration.ofSeconds(1));
    settings.publisher().maintain();
    var env =
        StreamExecutionEnvironment.createLocalEnvironment(
            parallelism,
            Configuration.fromMap(
                Map.of(
                    "pipeline.generic-types", "false",
                    "state.backend.type", "rocksdb",
                    "execution.checkpointing.interval", "500ms",
                    "restart-strategy.type", "none",
                    "rest.bind-address", "127.0.0.1",
                    "jobmanager.bind-host", "127.0.0.1")));
    env.setRuntimeMode(mode);
    FleetJob.define(
        env.fromData(records).rebalance(),
        Set.of(),
        new DiscardingSink<>(),
        settings,
        /* batch= */ false);
    env.execute();
    return SignedManifest.parse(Files.readAllBytes(cdn.resolve(Manifest.FILE_NAME)))
        .unverified()
        .snapshots()
        .get(Sketch.APP)
        .sha256();
  }
}
