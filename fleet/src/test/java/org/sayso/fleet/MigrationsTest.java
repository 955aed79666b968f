package org.sayso.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

class MigrationsTest {
  private static Screen page(long version, String title, Sketch... controls) {
    return screen(version, text(title).id("title"), group(controls));
  }

  private static Screen editor(long version, Sketch... more) {
    return screen(
        version,
        text("Editor").id("title"),
        button("Bold").id("bold"),
        button("Italic").id("italic"),
        group(more));
  }

  private static Screen menu(long version, String... items) {
    Sketch[] rows =
        Stream.of(items).map(item -> row(text(item).id("title"))).toArray(Sketch[]::new);
    return screen(version, group(list(rows)).id("parentPanel"));
  }

  private final Set<String> erased = new HashSet<>();
  private final List<Scrape> taps = new ArrayList<>();

  private void veto(String label, long version, Screen... all) {
    erased.add(
        ReleaseReport.of(evidence(all), AppSnapshot.DEFAULT_K, version)
            .orElseThrow()
            .find(label)
            .get(0)
            .id());
  }

  private void tap(Screen before, String label, Screen after) {
    taps.add(Scrapes.encode(new ScreenStep(before, Sketch.find(before, label), after)));
  }

  private Evidence evidence(Screen... screens) {
    List<Scrape> scrapes =
        Stream.concat(Stream.of(screens).map(Scrapes::encode), taps.stream()).toList();
    return new Evidence(Sketch.APP, scrapes, List.of(), erased);
  }

  /** What the snapshot of {@code all} says of the label on the first, as "version label". */
  private List<String> fate(String label, Screen... all) throws Exception {
    String hash = all[0].hash(Sketch.find(all[0], label));
    Map<String, String> labels = new HashMap<>(Map.of(SnapshotFormat.REMOVED, "removed"));
    for (Screen screen : all) {
      screen.nodes().forEach(node -> labels.put(screen.hash(node), node.label()));
    }
    return Snapshots.column(
            AppSnapshot.build(evidence(all), AppSnapshot.DEFAULT_K).orElseThrow(),
            "SELECT to_version || ' ' || to_hash FROM migrations WHERE from_hash = '" + hash + "'")
        .stream()
        .map(row -> row.split(" ", -1))
        .map(row -> row[0] + " " + labels.get(row[1]))
        .toList();
  }

  @Test
  void aButtonThatItsScreenLostIsRemovedUntilLaterEvidenceShowsIt() throws Exception {
    Screen old = editor(1, button("Print").id("print"));
    assertThat(fate("Print", old, editor(2))).containsExactly("2 removed");
    assertThat(fate("Print", old, editor(2), editor(2, button("Print").id("print"))))
        .containsExactly("2 Print");
    assertThat(fate("Print", old, editor(2), editor(3, button("Print").id("print")))).isEmpty();
  }

  @Test
  void aVetoCoversAllOfAControlInEveryStateOfItsScreenAndOneReleaseAlone() throws Exception {
    Screen shifted = menu(1, "Undo", "Copy", "Paste", "Share");
    Screen[] all = {
      shifted,
      menu(1, "Copy", "Paste", "Share"),
      menu(2, "Copy", "Paste", "Share"),
      menu(3, "Copy", "Paste", "Share")
    };
    assertThat(fate("Paste", all)).containsExactly("2 Paste");
    veto("Paste", 2, all[1], all[2]);

    assertThat(fate("Paste", all)).containsExactly("2 removed");
    assertThat(fate("Copy", all)).containsExactly("2 Copy");
    assertThat(fate("Paste", all[2], all[3])).containsExactly("3 Paste");
    ReleaseReport report = ReleaseReport.of(evidence(all), AppSnapshot.DEFAULT_K, 2L).orElseThrow();
    assertThat(report.vetoed())
        .extracting(ReleaseReport.Link::describe)
        .containsExactly("\"Paste\" → \"Paste\"");
    assertThat(report.comparisons())
        .flatMap(ReleaseReport.Comparison::links)
        .noneMatch(link -> link.match().old().label().equals("Paste"));
  }

  @Test
  void aVetoOfOneRowsButtonLeavesThoseOfOtherRows() {
    Function<String, Sketch> person = name -> row(text(name), Sketch.icon("call"));
    Screen[] all =
        Stream.of(1, 2)
            .map(version -> screen(version, list(person.apply("Ann"), person.apply("Bob"))))
            .toArray(Screen[]::new);
    veto("call", 2, all);
    assertThat(
            ReleaseReport.of(evidence(all), AppSnapshot.DEFAULT_K, 2L)
                .orElseThrow()
                .comparisons()
                .get(0)
                .byDoubt())
        .extracting(ReleaseReport.Link::before)
        .contains("call in \"Bob\"")
        .doesNotContain("call in \"Ann\"");
  }

  @Test
  void aVetoedRemovalLeavesTheElementUnknown() throws Exception {
    Screen[] all = {editor(1, button("Print").id("print")), editor(2)};
    veto("Print", 2, all);
    assertThat(fate("Print", all)).isEmpty();
  }

  @Test
  void contentAndWhatComesAndGoesAreNeverRemoved() throws Exception {
    Function<String, Sketch> people =
        name -> list(row(text("Ann")), row(text(name)), row(text("Zoe")));
    assertThat(fate("Bob", editor(1, people.apply("Bob")), editor(2, people.apply("Cy"))))
        .isEmpty();
    assertThat(fate("Undo", editor(1, button("Undo")), editor(1), editor(2))).isEmpty();
    assertThat(fate("Save", editor(1, group(button("Save")).id("toolbar")), editor(2))).isEmpty();
  }

  @Test
  void aScreenThatWasNotVisitedAgainIsNotPairedWithItsSibling() throws Exception {
    Supplier<Sketch> reset = () -> button("Defaults").id("defaults");
    assertThat(
            fate(
                "Brightness",
                page(1, "Display", reset.get(), button("Brightness").id("first")),
                page(1, "Sound", reset.get(), button("Volume").id("first")),
                page(2, "Sound", reset.get(), button("Volume").id("first"))))
        .isEmpty();
  }

  @Test
  void aScreenThatAMiddleVersionLacksIsLinkedPastIt() throws Exception {
    assertThat(fate("Bold", editor(3), page(5, "About", button("Licences")), editor(9)))
        .containsExactly("9 Bold");
  }

  @Test
  void anotherStateOfTheScreenIsNoRename() throws Exception {
    Sketch follow = button("Follow").id("toggle");
    Sketch mute = button("Mute").id("toggle");
    assertThat(fate("Follow", editor(1, follow), editor(2, mute))).containsExactly("2 Mute");
    assertThat(fate("Follow", editor(1, follow), editor(1, mute), editor(2, mute))).isEmpty();
  }

  @Test
  void aStagedRollOutGivesASuccessorInEachLayout() throws Exception {
    Screen redesign =
        screen(2, text("Editor"), group(button("Italic"), button("Bold"), button("Link")));
    assertThat(fate("Bold", editor(1), editor(2), redesign)).containsExactly("2 Bold", "2 Bold");
  }

  @Test
  void anAnchorIsNotRemovedWhileAnotherScreenMayStillHaveIt() throws Exception {
    Sketch help = button("Help").id("help");
    Sketch[] rest = {button("Name").id("name"), button("Photo").id("photo")};
    Screen old = screen(1, text("Profile"), help, group(rest));
    Screen now = screen(2, text("Profile"), group(rest));
    assertThat(fate("Help", old, now)).containsExactly("2 removed");
    assertThat(fate("Help", old, now, screen(1, text("Billing"), help, button("Invoices"))))
        .isEmpty();
  }

  @Test
  void aRowThatWouldMisleadOnAnotherScreenIsDropped() throws Exception {
    Sketch next = button("Next").id("go");
    Sketch onward = button("Onward").id("go");
    Screen old = screen(1, text("Profile"), next, button("Photo"));
    Screen now = screen(2, text("Profile"), onward, button("Photo"));
    assertThat(fate("Next", old, now)).containsExactly("2 Onward");
    assertThat(
            fate(
                "Next",
                old,
                now,
                screen(1, text("Tour"), next, button("Onward").id("skip")),
                screen(2, text("Tour"), onward, button("Next"))))
        .containsExactly("2 Next");
  }

  @Test
  void followsAControlIntoAMenuOrToAnotherScreen() throws Exception {
    Screen old = editor(1, button("Word count"));
    assertThat(fate("Word count", old, editor(2), menu(2, "Word count", "About")))
        .containsExactly("2 Word count");
    assertThat(
            fate(
                "Word count",
                old,
                page(1, "Tools", button("Spelling")),
                editor(2),
                page(2, "Tools", button("Spelling"), button("Word count"))))
        .containsExactly("2 Word count");
  }

  @Test
  void aControlThatWentIntoAMenuUnderOtherWordsIsKnownByWhereItLeads() throws Exception {
    Function<Integer, Screen> fonts = version -> page(version, "Fonts", button("Serif"));
    Screen old = editor(1, Sketch.icon("overflow"), button("Typeface"));
    Screen now = editor(2, Sketch.icon("overflow"));
    Screen menu = menu(2, "Lettering", "About");
    Screen[] all = {old, now, fonts.apply(1), fonts.apply(2), menu};
    assertThat(fate("Typeface", all)).doesNotContain("2 Lettering");

    tap(old, "Typeface", all[2]);
    tap(now, "overflow", menu);
    tap(menu, "Lettering", all[3]);

    assertThat(fate("Typeface", all)).containsExactly("2 Lettering");
  }

  @Test
  void aRiskyControlFollowsOnlyIntoTheMenuOfItsOwnScreen() throws Exception {
    Screen now = editor(2, button("More"));
    Screen[] all = {editor(1, button("Delete")), now, menu(2, "Delete", "About")};

    tap(now, "More", all[2]);

    assertThat(fate("Delete", all)).containsExactly("2 Delete");
  }

  @Test
  void aRedesignedScreenIsKnownByLabelsThatNoOtherHas() throws Exception {
    Screen old =
        page(
            1, "Tuner", button("Guitar").id("a1"), button("Violin"), button("Cello"), button("Hz"));
    Screen now =
        page(
            2,
            "Instruments",
            Stream.of("Harp", "Cello", "Oboe", "Violin", "Flute", "Banjo", "Guitar", "Lute", "Tuba")
                .map(Sketch::button)
                .toArray(Sketch[]::new));

    assertThat(old.identity().likeness(now.identity())).isLessThan(0.35);
    assertThat(
            ReleaseReport.of(evidence(old, now), AppSnapshot.DEFAULT_K, 2L)
                .orElseThrow()
                .unpaired())
        .isZero();
    assertThat(fate("Violin", old, now)).containsExactly("2 Violin");
  }

  @Test
  void doesNotFollowARiskyLabelOrOneThatTwoScreensHave() throws Exception {
    assertThat(fate("Delete", editor(1, button("Delete")), editor(2), menu(2, "Delete", "About")))
        .isEmpty();
    assertThat(
            fate(
                "Word count",
                editor(1, button("Word count")),
                editor(2),
                menu(2, "Word count", "About"),
                page(2, "Tools", button("Word count"))))
        .isEmpty();
  }

  @Test
  void theReportHoldsNoWordsThatAreNotPublished() {
    List<SightingRecord> sightings = new ArrayList<>();
    for (int device = 0; device < AppSnapshot.DEFAULT_K; device++) {
      for (int version = 1; version <= 2; version++) {
        Screen screen = editor(version, text("Friend " + device).id("name"), button("Secret"));
        sightings.add(Outlines.record(device, 0, screen, true));
      }
    }
    var evidence =
        new Evidence(Sketch.APP, List.of(), sightings, Set.of(Digests.of(Sketch.APP, "Secret")));

    assertThat(ReleaseReport.of(evidence, AppSnapshot.DEFAULT_K, null).orElseThrow().comparisons())
        .flatMap(pair -> List.of(pair.old(), pair.now()))
        .map(screen -> screen.windows().get(0).label())
        .containsExactly("Editor Bold Italic", "Editor Bold Italic");
    assertThat(ReleaseReport.of(evidence, AppSnapshot.DEFAULT_K + 1, null)).isEmpty();
  }
}
