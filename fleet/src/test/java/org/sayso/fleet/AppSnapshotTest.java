package org.sayso.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.stability.Stability;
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

  private static List<ObservedScreen> visits(List<Screen> screens) {
    return screens.stream()
        .map(Scrapes::encode)
        .map(scrape -> ObservedScreen.ofPublisher(scrape, text -> text))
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
  void anIconSeenOnceGainsFromHowTheAppsFrameFaresButATextDoesNot() {
    Screen about = screen(text("About"), icon("licences"));
    var scores =
        Stability.measure(
            visits(List.of(about, inbox(1, "Compose", "Ann"), inbox(1, "Compose", "Bob"))));
    Node icon = Sketch.find(about, "licences");
    Node title = Sketch.find(about, "About");
    assertThat(scores.get(about.hash(icon)).stability()).isGreaterThan(PriorStability.of(icon));
    assertThat(scores.get(about.hash(title)).stability()).isEqualTo(PriorStability.of(title));
  }

  @Test
  void aCountOrARowsValueOrPlaceDoesNotMakeAnotherElement() {
    Sketch sound = row(text("Sound"), text("On"));
    Screen first =
        screen(
            text("Mail"),
            button("Inbox (3)"),
            button("Room 3"),
            list(row(text("Theme"), text("Light")), sound));
    Screen second =
        screen(
            text("Mail"),
            button("Inbox (4)"),
            button("Room 4"),
            list(sound, row(text("Theme"), text("Dark"))));

    var scores = Stability.measure(visits(List.of(first, second)));

    assertThat(Stream.of("Inbox (3)", "Theme", "Room 3", "Light"))
        .map(label -> scores.get(first.hash(Sketch.find(first, label))).sightings())
        .containsExactly(2, 2, 1, 1);
  }

  @Test
  void twoThousandElementsAndTheirMigrationsDownloadIn150Kilobytes() throws Exception {
    List<Scrape> scrapes = new ArrayList<>();
    for (int version = 1; version <= 2; version++) {
      var random = new Random(1);
      Supplier<String> word =
          () -> Long.toString(random.nextLong() >>> 1, 36).replaceAll("\\d", "");
      for (int page = 0; page < 100; page++) {
        Sketch[] rows =
            Stream.generate(() -> row(text(word.get()), text(word.get()), icon("more")))
                .limit(9)
                .toArray(Sketch[]::new);
        scrapes.add(
            Scrapes.encode(
                screen(
                    version,
                    text(word.get()),
                    button(word.get()),
                    group(list(rows)).id(word.get()))));
      }
    }
    byte[] snapshot = build(scrapes);

    assertThat(Snapshots.column(snapshot, "SELECT 1 FROM elements WHERE version_code = 2"))
        .hasSizeGreaterThanOrEqualTo(2_000);
    assertThat(Snapshots.column(snapshot, "SELECT 1 FROM migrations"))
        .hasSizeGreaterThanOrEqualTo(2_000);
    assertThat(snapshot.length).isLessThanOrEqualTo(150_000);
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
