package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.operators.ProcessOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Mutants;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.wire.Scrapes;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

class ValidateTest {
  private static final int FORGOTTEN = 9;

  private OneInputStreamOperatorTestHarness<RawRecord, ValidRecord> validate;
  private long offset;

  @BeforeEach
  void open() throws Exception {
    var function = new Validate(Set.of(Outlines.pseudonym(FORGOTTEN)));
    validate = new OneInputStreamOperatorTestHarness<>(new ProcessOperator<>(function));
    validate.setup(
        TypeInformation.of(ValidRecord.class).createSerializer(new SerializerConfigImpl()));
    validate.open();
  }

  @AfterEach
  void close() throws Exception {
    validate.close();
  }

  private static SightingRecord sighting(int device, int version) {
    return Outlines.record(
        device, 7, screen(version, button("Send").id("send"), list(row(text("Ann")))), false);
  }

  private static byte[] erasure(String subject) {
    return Erasure.newBuilder()
        .setPackageName(Sketch.APP)
        .setSubject(subject)
        .build()
        .toByteArray();
  }

  /** Returns what is passed on at once. */
  private List<ValidRecord> send(String topic, byte[] value) throws Exception {
    validate.processElement(new RawRecord(topic, 3, offset++, value), 0);
    List<ValidRecord> passed = validate.extractOutputValues();
    validate.getOutput().clear();
    return passed;
  }

  private List<String> notes() {
    return validate.getSideOutput(Validate.REJECTS).stream().map(StreamRecord::getValue).toList();
  }

  @Test
  void passesASightingOnAtOnceUnlessItsDeviceWasForgotten() throws Exception {
    assertThat(send(Topics.SIGHTINGS, sighting(1, 1).toByteArray()))
        .extracting(ValidRecord::subject)
        .containsExactly(Outlines.pseudonym(1));
    assertThat(send(Topics.SIGHTINGS, sighting(FORGOTTEN, 1).toByteArray())).isEmpty();
  }

  @Test
  void anInvalidRecordOfAnyTopicLeavesANoteThatDoesNotQuoteIt() throws Exception {
    Sighting plain = Sighting.newBuilder().setOutline(Scrapes.encode(screen(text("Ann")))).build();
    byte[] leak = sighting(FORGOTTEN, 1).toBuilder().setSighting(plain).build().toByteArray();

    assertThat(send(Topics.SIGHTINGS, leak)).isEmpty();
    assertThat(send(Topics.SCRAPES, new byte[] {-1})).isEmpty();
    assertThat(send(Topics.ERASURES, erasure("Ann"))).isEmpty();

    String note = "{\"topic\":\"%s\",\"partition\":3,\"offset\":%d,\"reason\":\"%s\"}";
    assertThat(notes())
        .containsExactly(
            note.formatted(Topics.SIGHTINGS, 0, "the outline holds words where digests belong"),
            note.formatted(Topics.SCRAPES, 1, "the record is not of this topic's type"),
            note.formatted(
                Topics.ERASURES, 2, "the erasure names neither a pseudonym nor a digest"));
  }

  @Test
  void everyDamagedSightingIsPassedOnOrNotedEvenAfterItsSampleIsFull() throws Exception {
    for (int device = 0; device < 3 * BottomKSample.DEVICES; device++) {
      send(Topics.SIGHTINGS, sighting(device, 1).toByteArray());
    }
    var random = new Random(1);
    byte[] original = sighting(1, 1).toByteArray();
    int dropped = 0;
    for (int trial = 0; trial < 10_000; trial++) {
      dropped += send(Topics.SIGHTINGS, Mutants.of(original, random)).isEmpty() ? 1 : 0;
    }

    assertThat(dropped).isBetween(2_000, 8_000);
    assertThat(notes()).hasSize(dropped);
  }

  @Test
  void anAppsSightingsAreSpreadOverShardsAndAnErasureFollowsThemIntoEach() throws Exception {
    Map<String, Integer> byShard = new HashMap<>();
    for (int version = 0; version < 1_600; version++) {
      send(Topics.SIGHTINGS, sighting(1, version).toByteArray())
          .forEach(record -> byShard.merge(record.shardKey(), 1, Integer::sum));
    }

    assertThat(byShard.values()).hasSize(16).allMatch(sampleKeys -> sampleKeys < 150);
    assertThat(send(Topics.ERASURES, erasure(Outlines.pseudonym(1))))
        .allMatch(record -> record.kind() == ValidRecord.Kind.ERASURE)
        .extracting(ValidRecord::shardKey)
        .containsExactlyInAnyOrderElementsOf(byShard.keySet());
  }
}
