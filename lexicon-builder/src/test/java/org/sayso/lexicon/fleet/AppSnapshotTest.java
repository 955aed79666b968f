package org.sayso.lexicon.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

class AppSnapshotTest {
  private static Screen inbox(long version, String compose, String sender) {
    return screen(
        version,
        text("Inbox").id("title"),
        button("Search").id("search"),
        button(compose).id("compose"),
        list(row(text(sender).id("sender"))));
  }

  private static List<Visit> visits(List<Screen> screens) {
    return screens.stream()
        .map(Scrapes::encode)
        .map(scrape -> Visit.of(scrape, Bytes.sha256(scrape.toByteArray()), true, text -> text))
        .toList();
  }

  private static byte[] build(List<Scrape> scrapes) {
    return AppSnapshot.build(
            new Evidence(Sketch.APP, scrapes, List.of(), Set.of()), AppSnapshot.DEFAULT_K)
        .orElseThrow();
  }

  @Test
  void whatReturnsGainsStabilityAndWhatPassesLosesIt() {
    List<Screen> visits =
        Stream.of("Ann", "Bob", "Cy").map(sender -> inbox(1, "Compose", sender)).toList();
    Screen first = visits.get(0);
    Node compose = Sketch.find(first, "compose");
    assertThat(Stability.measure(visits(List.of(first))).get(first.hash(compose)).stability())
        .isEqualTo(PriorStability.of(compose));

    var scores = Stability.measure(visits(visits));
    assertThat(scores.get(first.hash(compose))).isEqualTo(new Stability.Score(0.93, 3));
    assertThat(scores.get(first.hash(Sketch.find(first, "Ann"))))
        .isEqualTo(new Stability.Score(0.23, 1));
  }

  @Test
  void tellsMovedFromRemovedFromUnknown() {
    Screen old = inbox(1, "Compose", "Ann");
    Screen unvisited = screen(1, button("Licences").id("licences"));
    Screen now = inbox(2, "Write", "Bob");

    Map<Anchor, Anchor> found =
        Migrations.between(visits(List.of(old, unvisited)), visits(List.of(now))).stream()
            .collect(Collectors.toMap(Migration::from, Migration::to));

    assertThat(found)
        .containsEntry(
            Anchor.of(old, Sketch.find(old, "Compose")), Anchor.of(now, Sketch.find(now, "Write")))
        .containsEntry(Anchor.of(old, Sketch.find(old, "Ann")), Migration.REMOVED)
        .doesNotContainKey(Anchor.of(unvisited, Sketch.find(unvisited, "Licences")));
  }

  @Test
  void theOrderOfUploadsDoesNotChangeAByte() {
    List<Scrape> scrapes =
        new ArrayList<>(
            IntStream.range(0, 12)
                .mapToObj(i -> Scrapes.encode(inbox(i % 3, "Compose", "Sender " + i)))
                .toList());
    byte[] expected = build(scrapes);
    for (int seed = 0; seed < 5; seed++) {
      Collections.shuffle(scrapes, new Random(seed));
      assertThat(build(scrapes)).isEqualTo(expected);
    }
    assertThat(build(scrapes.subList(1, 12))).isNotEqualTo(expected);
  }
}
