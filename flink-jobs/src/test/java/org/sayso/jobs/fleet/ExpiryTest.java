package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Set;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.AppSnapshot;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.ScrapeRecord;
import org.sayso.publisher.BuiltSnapshot;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/** The two stages that hold state, as days pass with no upload. */
class ExpiryTest {
  /** The first day of a week. */
  private static final int STAMPED = 700;

  @TempDir Path folder;
  private Instant now;
  private KeyedOneInputStreamOperatorTestHarness<String, ValidRecord, ValidRecord> sample;
  private KeyedOneInputStreamOperatorTestHarness<String, ValidRecord, BuiltSnapshot> build;

  private final Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);

  private void startOn(int day) throws Exception {
    now = Instant.EPOCH.plus(Duration.ofDays(day));
    var publisher =
        new Publisher(new CdnFolder(folder), new SigningKeys(folder.resolve("key")), clock);
    var settings = new FleetSettings(publisher, AppSnapshot.DEFAULT_K, Duration.ZERO);
    sample = open(SampleDevices.operator(settings.expiry()), ValidRecord.class);
    build = open(BuildSnapshots.operator(settings, Set.of()), BuiltSnapshot.class);
  }

  private <T> KeyedOneInputStreamOperatorTestHarness<String, ValidRecord, T> open(
      WakeRestoredKeys<T> operator, Class<T> output) throws Exception {
    var stage =
        new KeyedOneInputStreamOperatorTestHarness<>(
            operator, ValidRecord::packageName, Types.STRING);
    stage.setup(TypeInformation.of(output).createSerializer(new SerializerConfigImpl()));
    stage.open();
    stage.setProcessingTime(now.toEpochMilli());
    return stage;
  }

  @AfterEach
  void close() throws Exception {
    sample.close();
    build.close();
  }

  private void send(String topic, byte[] value) throws Exception {
    ValidRecord record = ValidRecord.parse(new RawRecord(topic, 0, 0, value));
    sample.processElement(record, 0);
    build.processElement(record, 0);
  }

  private void shareFromEnoughDevices() throws Exception {
    for (int device = 0; device < AppSnapshot.DEFAULT_K; device++) {
      send(
          Topics.SIGHTINGS,
          Outlines.record(device, STAMPED, screen(button("Send")), true).toByteArray());
    }
  }

  private void upload(int day) throws Exception {
    ScrapeRecord record =
        ScrapeRecord.newBuilder()
            .setReceivedAt(Duration.ofDays(day).toMillis())
            .setScrape(Scrapes.encode(screen(button("Send"))))
            .build();
    send(Topics.SCRAPES, record.toByteArray());
  }

  private boolean isPublishedOn(int day) throws Exception {
    while (now.isBefore(Instant.EPOCH.plus(Duration.ofDays(day)))) {
      now = now.plus(Duration.ofDays(1));
      sample.setProcessingTime(now.toEpochMilli());
      build.setProcessingTime(now.toEpochMilli());
    }
    return Iterables.getLast(build.extractOutputValues()).gzipped().length > 0;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 13, 26})
  void sightingsEndFourWeeksAfterTheirStampHoweverLateTheyWereRead(int daysLate) throws Exception {
    startOn(STAMPED + daysLate);
    shareFromEnoughDevices();

    assertThat(isPublishedOn(STAMPED + 27)).isTrue();
    assertThat(isPublishedOn(STAMPED + 28)).isFalse();
    assertThat(isPublishedOn(STAMPED + 30)).isFalse();
    assertThat(sample.numKeyedStateEntries()).isZero();
    assertThat(sample.numProcessingTimeTimers() + build.numProcessingTimeTimers()).isZero();
  }

  @Test
  void aReplayOfSightingsThatHaveEndedKeepsAndPublishesNothing() throws Exception {
    startOn(STAMPED + 28);
    shareFromEnoughDevices();

    assertThat(sample.numKeyedStateEntries() + build.numKeyedStateEntries()).isZero();
    assertThat(build.numProcessingTimeTimers()).isZero();
  }

  @Test
  void aScrapeEndsAYearAfterItsLatestUpload() throws Exception {
    startOn(STAMPED + 350);
    upload(STAMPED + 7);
    upload(STAMPED);

    assertThat(isPublishedOn(STAMPED + 370)).isTrue();
    assertThat(isPublishedOn(STAMPED + 371)).isFalse();
  }
}
