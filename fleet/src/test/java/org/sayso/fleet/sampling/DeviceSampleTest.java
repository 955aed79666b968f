package org.sayso.fleet.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Outlines;
import org.sayso.proto.SightingRecord;

class DeviceSampleTest {
  private static SightingRecord sighting(int device) {
    return Outlines.record(device, 20_800, screen(button("Send")), true);
  }

  /** The key is in the frozen savepoint. Another would start each running sample afresh. */
  @Test
  void aSampleKeyIsTheOneInReleasedSavepoints() {
    SightingRecord today = sighting(0);
    SightingRecord released =
        today.toBuilder().setSighting(today.getSighting().toBuilder().clearShippedOnly()).build();

    assertThat(DeviceSample.keyOf(released)).isEqualTo("2971 1 en fa500e8d4acfb064");
    assertThat(DeviceSample.keyOf(today)).isEqualTo("2971 1 en fa500e8d4acfb064 worded");
  }

  @Test
  void keepsTheLowestPseudonymsThatWereNotErasedOnceEach() {
    List<SightingRecord> all =
        IntStream.range(0, 400).mapToObj(upload -> sighting(upload % 200)).toList();
    List<String> ranked =
        all.stream().map(SightingRecord::getPseudonym).distinct().sorted().toList();

    assertThat(DeviceSample.of(all, Set.of(ranked.get(0))))
        .extracting(SightingRecord::getPseudonym)
        .isEqualTo(ranked.subList(1, DeviceSample.SIZE + 1));
  }
}
