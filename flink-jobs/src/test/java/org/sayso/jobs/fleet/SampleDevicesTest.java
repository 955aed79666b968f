package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SampleDevicesTest {
  private static final int FULL = BottomKSample.DEVICES;

  private KeyedOneInputStreamOperatorTestHarness<String, ValidRecord, ValidRecord> stage;

  @BeforeEach
  void fillOneSample() throws Exception {
    stage =
        new KeyedOneInputStreamOperatorTestHarness<>(
            SampleDevices.operator(new Expiry(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC))),
            ValidRecord::shardKey,
            Types.STRING);
    stage.setup(TypeInformation.of(ValidRecord.class).createSerializer(new SerializerConfigImpl()));
    stage.open();
    for (int rank = 3 * FULL; rank > 0; rank--) {
      passes("app", "inbox", rank);
    }
  }

  @AfterEach
  void close() throws Exception {
    stage.close();
  }

  private boolean passes(String app, String sampleKey, int rank) throws Exception {
    return passes(record(ValidRecord.Kind.SIGHTING, app, sampleKey, rank));
  }

  private boolean passes(ValidRecord record) throws Exception {
    stage.getOutput().clear();
    stage.processElement(record, 0);
    return !stage.getOutput().isEmpty();
  }

  private static ValidRecord record(ValidRecord.Kind kind, String app, String sampleKey, int rank) {
    return new ValidRecord(
        kind, app, 0, sampleKey, "%032d".formatted(rank), "id", 0, new byte[0], 0, 0);
  }

  @Test
  void aFullSamplePassesOnlyItsLowestPseudonyms() throws Exception {
    for (int rank = 1; rank <= 3 * FULL; rank++) {
      assertThat(passes("app", "inbox", rank)).as("rank %d", rank).isEqualTo(rank <= FULL);
    }
  }

  @Test
  void aFullSampleKeepsNobodyOutOfAnotherKeyOrApp() throws Exception {
    assertThat(passes("app", "settings", 5_000)).isTrue();
    assertThat(passes("other", "inbox", 6_000)).isTrue();
  }

  @Test
  void anErasureFreesOnePlaceAndIsPassedOnByOneShard() throws Exception {
    ValidRecord erasure = record(ValidRecord.Kind.ERASURE, "app", "", 7);

    assertThat(passes(erasure)).isTrue();
    assertThat(passes(erasure.inShard(1))).isFalse();
    assertThat(passes("app", "inbox", 5_000)).isTrue();
    assertThat(passes("app", "inbox", 5_001)).isFalse();
  }

  @Test
  void aSightingThatComesAfterItsDevicesErasureTakesNoPlace() throws Exception {
    passes(record(ValidRecord.Kind.ERASURE, "app", "", 7));

    assertThat(passes("app", "inbox", 7)).isFalse();
    assertThat(passes("app", "inbox", 5_000)).isTrue();
  }
}
