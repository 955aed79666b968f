package org.sayso.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sayso.core.fixture.Outlines;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.proto.SightingRecord;

class DeviceEvidenceTest {
  private static final int K = AppSnapshot.DEFAULT_K;

  private final List<SightingRecord> sightings = new ArrayList<>();
  private final Set<String> erased = new HashSet<>();

  /** Devices {@code from} up to {@code to} see the screen, and send its words. */
  private void see(int from, int to, Screen screen) {
    IntStream.range(from, to)
        .forEach(device -> sightings.add(Outlines.record(device, 0, screen, true)));
  }

  private Optional<byte[]> build() {
    return AppSnapshot.build(new Evidence(Sketch.APP, List.of(), sightings, erased), K);
  }

  private List<String> column(String query) throws Exception {
    return Snapshots.column(build().orElseThrow(), query);
  }

  private static Screen chat(String title) {
    return screen(text(title).id("title"), button("Send").id("send"));
  }

  private static Screen settings(String heading, String... rows) {
    return screen(
        text(heading).id("title"),
        list(Stream.of(rows).map(title -> row(text(title))).toArray(Sketch[]::new)));
  }

  private static String hash(Screen screen, String label) {
    return screen.hash(Sketch.find(screen, label));
  }

  @Test
  void repeatsFromOneDeviceCountOnce() throws Exception {
    for (int day = 0; day < 20; day++) {
      sightings.add(Outlines.record(0, day, chat("Inbox"), day % 2 == 0));
    }
    see(1, K - 1, chat("Inbox"));
    assertThat(build()).isEmpty();
    see(K - 1, K, chat("Inbox"));
    assertThat(column("SELECT DISTINCT sightings FROM elements")).containsExactly("5");
  }

  @Test
  void whatFewerThanKDevicesSawIsNotPublished() throws Exception {
    see(0, K - 1, chat("Book club"));
    IntStream.range(6, 20).forEach(device -> see(device, device + 1, chat("Friend " + device)));
    assertThat(column("SELECT words FROM wanted")).containsExactly("Send");
    assertThat(column("SELECT element_hash FROM elements"))
        .contains(hash(chat("Book club"), "Send"))
        .doesNotContain(hash(chat("Book club"), "Book club"));
  }

  @Test
  void aRarelyOpenedSettingsPageBecomesKnown() throws Exception {
    see(0, 30, settings("Settings", "Display", "Sound"));
    see(0, 5, settings("Display", "Dark theme", "Font size"));
    assertThat(column("SELECT words FROM wanted"))
        .containsExactlyInAnyOrder("Settings", "Display", "Sound", "Dark theme", "Font size");
  }

  @Test
  void anOlderDevicesDigestIsNeitherPublishedNorAskedAbout() throws Exception {
    IntStream.range(0, K)
        .forEach(device -> sightings.add(Outlines.record(device, 0, chat("Inbox"), false)));
    assertThat(column("SELECT digest FROM wanted")).isEmpty();
    Screen inbox = chat("Inbox");
    assertThat(column("SELECT element_hash FROM elements"))
        .containsExactly(inbox.hash(inbox.nodes().get(0)));
  }

  @Test
  void devicesAloneGiveMigrationsBetweenTheAnchorsThatADeviceComputes() throws Exception {
    Screen old = screen(1, text("Inbox").id("title"), button("Compose").id("compose"));
    Screen now = screen(2, text("Inbox").id("title"), button("Write").id("compose"));
    see(0, K, old);
    see(0, K, now);
    assertThat(column("SELECT from_hash || to_hash FROM migrations"))
        .contains(hash(old, "Compose") + hash(now, "Write"));

    erased.add(Digests.of(Sketch.APP, "Write"));
    assertThat(column("SELECT words FROM wanted")).doesNotContain("Write");
    assertThat(column("SELECT from_hash FROM migrations"))
        .as("vetoed is unknown, not removed")
        .isNotEmpty()
        .doesNotContain(hash(old, "Compose"));
  }

  @Test
  void visitorsInAnotherLanguageDoNotCountAgainstALabel() throws Exception {
    Function<String, Screen> page =
        send -> screen(text("Postbox"), icon("up"), button(send).id("send"));
    see(0, K, page.apply("Send"));
    String query =
        "SELECT stability FROM elements WHERE element_hash = '"
            + hash(page.apply("Send"), "Send")
            + "'";
    List<String> alone = column(query);
    for (int device = K; device < 3 * K; device++) {
      SightingRecord record = Outlines.record(device, 0, page.apply("Senden"), true);
      sightings.add(
          record.toBuilder()
              .setSighting(record.getSighting().toBuilder().setLanguage("de"))
              .build());
    }
    assertThat(column(query)).containsExactly("0.96").isEqualTo(alone);
  }

  @Test
  void devicesThatSendOnlyOutlinesChangeNothingForThoseThatSendWords() {
    Screen old = screen(1, text("Inbox").id("title"), button("Compose").id("compose"));
    Screen now = screen(2, text("Inbox").id("title"), button("Write").id("compose"));
    see(0, K, old);
    see(0, K, now);
    byte[] alone = build().orElseThrow();

    for (int device = K; device < 4 * DeviceSample.SIZE; device++) {
      SightingRecord record = Outlines.record(device, 0, device % 2 == 0 ? old : now, false);
      sightings.add(
          record.toBuilder().setSighting(Sightings.outlineOf(record.getSighting())).build());
    }

    assertThat(build().orElseThrow()).isEqualTo(alone);
  }

  @Test
  void oldWeeksLeaveTheWindow() {
    see(0, K, chat("Inbox"));
    sightings.add(Outlines.record(0, 27, chat("Inbox"), true));
    assertThat(build()).isPresent();
    sightings.add(Outlines.record(0, 28, chat("Inbox"), true));
    assertThat(build()).isEmpty();
  }

  @Test
  void keepsTheRecentVersionsWhichOneDeviceCannotPushOut() throws Exception {
    for (int version = 1; version <= AppVersion.RECENT + 2; version++) {
      see(0, K, screen(version, button("Send")));
      see(0, 1, screen(1000 + version, button("Send")));
    }
    assertThat(column("SELECT min(version_code) || ' to ' || max(version_code) FROM versions"))
        .containsExactly("3 to 14");
  }
}
