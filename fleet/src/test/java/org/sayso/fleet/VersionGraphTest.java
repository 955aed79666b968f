package org.sayso.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;
import static org.sayso.core.fixture.Sketch.toggle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.proto.GivenName;
import org.sayso.proto.Scrape;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

class VersionGraphTest {
  private static final int K = AppSnapshot.DEFAULT_K;
  private static final String EDGES =
      "SELECT version_code || ' ' || control || ' ' || taken || '/' || tried FROM edges";

  private final List<SightingRecord> sightings = new ArrayList<>();
  private final List<Scrape> scrapes = new ArrayList<>();
  private final Set<String> erased = new HashSet<>();

  private static Screen inbox(long version, String settings) {
    return screen(
        version,
        text("Inbox"),
        button(settings).id("prefs" + version),
        button("Archive").id("archive"),
        icon("fab"));
  }

  private static Screen settings(long version, Sketch... more) {
    return screen(
        version,
        text("Options"),
        toggle("Vibrate", false).id("vibrate"),
        list(more).ofClass("ScrollView"));
  }

  private void report(int from, int to, Screen screen, UnaryOperator<Sighting.Builder> change) {
    for (int device = from; device < to; device++) {
      SightingRecord seen = Outlines.record(device, 0, screen, true);
      sightings.add(
          seen.toBuilder().setSighting(change.apply(seen.getSighting().toBuilder())).build());
    }
  }

  private void step(int from, int to, Screen before, String label, Screen after) {
    Scrape redacted = Outlines.record(0, 0, after, true).getSighting().getOutline();
    report(
        from,
        to,
        before,
        sighting ->
            sighting.setOutline(
                Scrapes.withStep(
                    sighting.getOutline(), Sketch.find(before, label).position(), redacted)));
    report(from, to, after, sighting -> sighting);
  }

  private void name(int from, int to, Screen screen, String label, String words) {
    report(
        from,
        to,
        screen,
        sighting ->
            sighting
                .addWords(words)
                .addNames(
                    GivenName.newBuilder()
                        .setNode(Sketch.find(screen, label).position())
                        .setDigest(Digests.of(Sketch.APP, words))));
  }

  private Evidence evidence() {
    return new Evidence(Sketch.APP, scrapes, sightings, erased);
  }

  private byte[] build() {
    return AppSnapshot.build(evidence(), K).orElseThrow();
  }

  private List<String> column(String query) throws Exception {
    return Snapshots.column(build(), query);
  }

  @Test
  void anEdgeNeedsKDevicesAndCarriesItsSuccessRate() throws Exception {
    Screen inbox = inbox(1, "Settings");
    report(0, 2 * K, settings(1), sighting -> sighting);
    step(0, K - 1, inbox, "Settings", settings(1));
    step(K, K + 2, inbox, "Settings", inbox);
    assertThat(column(EDGES)).isEmpty();

    step(K - 1, K, inbox, "Settings", settings(1));
    assertThat(column(EDGES)).containsExactly("1 #prefs1 5/7");
  }

  @Test
  void aTapThatEndedOnAnUnpublishedScreenCountsAsAFailure() throws Exception {
    step(0, K, inbox(1, "Settings"), "Settings", settings(1));
    step(K, K + 1, inbox(1, "Settings"), "Settings", screen(list(text("Offline")).id("trouble")));

    assertThat(column(EDGES)).containsExactly("1 #prefs1 5/6");
  }

  @Test
  void aScrollJoinsTwoScreensOnlyOnceKDevicesMadeIt() throws Exception {
    Screen top = settings(1, button("Sounds"), button("Help"));
    Screen bottom = settings(1, button("Badges"), button("Previews"));
    Scrape scrolled = Outlines.record(0, 0, bottom, true).getSighting().getOutline();
    UnaryOperator<Sighting.Builder> scroll =
        sighting -> sighting.setOutline(Scrapes.withStep(sighting.getOutline(), -1, scrolled));
    String joined = "SELECT place FROM places WHERE outline LIKE '%Sounds%Badges%'";
    step(0, K, inbox(1, "Settings"), "Settings", top);
    report(0, K, bottom, sighting -> sighting);
    report(0, K - 1, top, scroll);
    assertThat(column(joined)).isEmpty();

    report(K - 1, K, top, scroll);
    assertThat(column(joined)).hasSize(1);
  }

  @Test
  void aPlaceHoldsNoControlThatFewerThanKDevicesSawEvenInWordsThatAreKnown() throws Exception {
    step(0, K, inbox(1, "Settings"), "Settings", settings(1, button("Sounds"), button("Help")));
    step(
        0,
        1,
        inbox(1, "Settings"),
        "Settings",
        settings(1, button("Sounds"), button("Help"), button("Archive"), button("Ann Lee")));

    assertThat(column("SELECT outline FROM places WHERE outline LIKE '%Vibrate%'"))
        .singleElement()
        .asString()
        .contains("Sounds")
        .doesNotContain("Archive", "Ann", "ann", Digests.of(Sketch.APP, "Ann Lee"));
  }

  @Test
  void edgesAndNamesFollowTheirElementsIntoAVersionWhereNobodyTookThem() throws Exception {
    step(0, K, inbox(1, "Settings"), "Settings", settings(1));
    name(0, K, inbox(1, "Settings"), "fab", "new mail");
    Screen updated = inbox(2, "Preferences");
    scrapes.addAll(List.of(Scrapes.encode(updated), Scrapes.encode(settings(2))));

    assertThat(column(EDGES)).containsExactly("1 #prefs1 5/5", "2 #prefs2 5/5");
    assertThat(column("SELECT element_hash || name FROM names WHERE version_code = 2"))
        .containsExactly(updated.hash(Sketch.find(updated, "fab")) + "new mail");
  }

  @Test
  void aVetoedMigrationCarriesNeitherEdgeNorName() throws Exception {
    step(0, K, inbox(1, "Settings"), "Settings", settings(1));
    name(0, K, inbox(1, "Settings"), "fab", "new mail");
    scrapes.addAll(List.of(Scrapes.encode(inbox(2, "Preferences")), Scrapes.encode(settings(2))));
    ReleaseReport report = ReleaseReport.of(evidence(), K, null).orElseThrow();

    erased.add(report.find("fab").get(0).id());
    assertThat(column("SELECT version_code FROM names")).containsExactly("1");
    assertThat(column(EDGES)).hasSize(2);

    erased.add(report.find("Settings").get(0).id());
    assertThat(column(EDGES)).containsExactly("1 #prefs1 5/5");
  }

  @Test
  void aNameNeedsKDevicesAndAnElementWithoutALabel() throws Exception {
    Screen inbox = inbox(1, "Settings");
    name(0, K - 1, inbox, "fab", "write to ann");
    name(0, K, inbox, "Archive", "away with it");
    name(0, K, inbox, "fab", "new mail");

    assertThat(column("SELECT name FROM names")).containsExactly("new mail");
    assertThat(column("SELECT words FROM wanted")).doesNotContain("write to ann", "away with it");
  }

  @Test
  void theOrderOfTheEvidencePlaysNoPart() {
    step(0, K, inbox(1, "Settings"), "Settings", settings(1, button("Sounds")));
    step(2, 2 + K, inbox(1, "Settings"), "Archive", settings(1, button("Help")));
    Screen inbox = inbox(1, "Settings");
    scrapes.addAll(
        List.of(
            Scrapes.encode(inbox),
            Scrapes.encode(new ScreenStep(inbox, Sketch.find(inbox, "fab"), settings(1))),
            Scrapes.encode(new ScreenStep(settings(1), null, settings(1, button("More"))))));
    byte[] inOrder = build();

    Collections.shuffle(sightings, new Random(1));
    Collections.reverse(scrapes);
    scrapes.addAll(List.copyOf(scrapes));

    assertThat(build()).isEqualTo(inOrder);
  }
}
