package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sayso.core.error.BadInputException;
import org.sayso.core.fixture.Mutants;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Erasure;

class SiftTest {
  private OneInputStreamOperatorTestHarness<RawRecord, Bundle> sift;

  @BeforeEach
  void open() throws Exception {
    sift = new OneInputStreamOperatorTestHarness<>(new Sift(Set.of(Outlines.pseudonym(9))));
    sift.setup(TypeInformation.of(Bundle.class).createSerializer(new SerializerConfigImpl()));
    sift.open();
  }

  @AfterEach
  void close() throws Exception {
    sift.close();
  }

  private static byte[] sighting(int device) {
    return Outlines.record(
            device, 7, screen(button("Send").id("send"), list(row(text("Ann")))), false)
        .toByteArray();
  }

  private void send(String topic, byte[] value) throws Exception {
    sift.processElement(new RawRecord(topic, 0, 0, value), 0);
  }

  private List<Fact> passedOn() {
    List<Fact> facts =
        sift.extractOutputValues().stream().flatMap(bundle -> bundle.facts().stream()).toList();
    sift.getOutput().clear();
    return facts;
  }

  @Test
  void holdsNothingPastACheckpointOrForLong() throws Exception {
    send(Topics.SIGHTINGS, sighting(1));
    assertThat(passedOn()).isEmpty();
    sift.prepareSnapshotPreBarrier(1);
    assertThat(passedOn()).extracting(Fact::subject).containsExactly(Outlines.pseudonym(1));

    send(Topics.SIGHTINGS, sighting(2));
    send(Topics.SIGHTINGS, sighting(9));
    sift.setProcessingTime(BuildSnapshots.GATHER_MILLIS);
    assertThat(passedOn()).extracting(Fact::subject).containsExactly(Outlines.pseudonym(2));
  }

  @Test
  void anErasureDoesNotOvertakeTheDevicesSightings() throws Exception {
    send(Topics.SIGHTINGS, sighting(1));
    send(
        Topics.ERASURES,
        Erasure.newBuilder()
            .setPackageName(Sketch.APP)
            .setSubject(Outlines.pseudonym(1))
            .build()
            .toByteArray());

    assertThat(passedOn()).extracting(Fact::kind).startsWith(Fact.Kind.SIGHTING, Fact.Kind.ERASURE);
  }

  @Test
  void aKnownShapeGivesTheSameFactOrNoteAsAFullReading() throws Exception {
    var random = new Random(1);
    byte[] original = sighting(1);
    int invalid = 0;
    for (int trial = 0; trial < 10_000; trial++) {
      byte[] value = trial == 0 ? original : Mutants.of(original, random);
      List<String> expected = new ArrayList<>();
      try {
        expected.add(inWords(Validate.read(new RawRecord(Topics.SIGHTINGS, 0, 0, value))));
      } catch (BadInputException e) {
        invalid++;
      }

      send(Topics.SIGHTINGS, value);
      // So that the shortlist is forgotten before damaged pseudonyms fill it.
      sift.setProcessingTime(trial * Shortlist.REMEMBERED.toMillis() / 50);
      sift.prepareSnapshotPreBarrier(trial);

      assertThat(passedOn().stream().map(SiftTest::inWords)).containsExactlyElementsOf(expected);
    }
    assertThat(invalid).isBetween(2_000, 8_000);
    assertThat(sift.getSideOutput(Sift.REJECTS)).hasSize(invalid);
  }

  private static String inWords(Fact fact) {
    return String.join(
        " ",
        fact.packageName(),
        fact.cell(),
        fact.subject(),
        fact.id(),
        Bytes.sha256(fact.payload()));
  }
}
