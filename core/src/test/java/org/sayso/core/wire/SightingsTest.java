package org.sayso.core.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.text.Digests;
import org.sayso.proto.SightingRecord;

class SightingsTest {
  @Test
  void idsClassNamesAndDigestsHaveExactlyTheirForms() {
    List<String> parts =
        List.of(
            "a",
            "Z9",
            "_",
            ".",
            "$",
            ":",
            ":id/",
            ":id/",
            "/",
            " ",
            "é",
            "\n",
            "d",
            "0123abcd",
            "456789ef");
    var random = new Random(1);
    for (int trial = 0; trial < 30_000; trial++) {
      String text =
          random
              .ints(random.nextInt(5), 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());

      assertThat(
              List.of(
                  Sightings.isCompiledId(text),
                  Sightings.isClassName(text),
                  Digests.isDigest(text)))
          .as(text)
          .containsExactly(
              text.matches("([\\w.]+:id/[\\w.]+)?"),
              text.matches("[\\w.$]*"),
              text.matches("d[0-9a-f]{16}"));
    }
  }

  @Test
  void aRecordMadeFromBytesIsTheOneThatProtobufWrites() {
    SightingRecord record = Outlines.record(1, 20_000, Sketch.screen(Sketch.button("Send")), true);

    assertThat(
            Sightings.record(
                record.getReceivedAt(), record.getPseudonym(), record.getSighting().toByteArray()))
        .isEqualTo(record.toByteArray());
  }
}
