package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.engine.snapshot.Successors;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.proto.Scrape;
import org.sayso.sqlite.JdbcOpener;

/** What the fleet builds, as a device follows it. */
class ChainsTest {
  private static final Screen V3 = editor(3, "Compose", button("Print").id("print"));
  private static final Screen V4 = editor(4, "Write");
  private static final Screen V5 = screen(5, text("About"), button("Licences"));
  private static final Screen V9 = editor(9, "New message");

  @TempDir Path folder;
  private SnapshotFolder snapshots;

  private static Screen editor(long version, String compose, Sketch... more) {
    return screen(
        version, text("Inbox"), button("Search"), button(compose).id("compose"), group(more));
  }

  private static Anchor anchor(Screen screen, String id) {
    return Anchor.of(screen, Sketch.find(screen, id));
  }

  private Successors follow(Screen from, String id, long version) {
    return snapshots.read(
        Sketch.APP,
        snapshot -> snapshot.follow(anchor(from, id), from.versionCode(), version),
        null);
  }

  @BeforeEach
  void installVersionsThatArrivedOutOfOrder() throws IOException {
    List<Scrape> scrapes = Stream.of(V9, V3, V5, V4).map(Scrapes::encode).toList();
    byte[] built =
        AppSnapshot.build(
                new Evidence(Sketch.APP, scrapes, List.of(), Set.of()), AppSnapshot.DEFAULT_K)
            .orElseThrow();
    snapshots = new SnapshotFolder(folder, new JdbcOpener(), warning -> {});
    snapshots.install(Sketch.APP, Bytes.gunzip(built, SnapshotFormat.MAX_BYTES).orElseThrow(), "");
  }

  @Test
  void jumpsFromThreeToNineThoughFiveLacksTheScreen() {
    assertThat(follow(V3, "compose", 9).anchors()).containsOnlyKeys(anchor(V9, "compose"));
    assertThat(follow(V3, "compose", 5)).isEqualTo(Successors.UNKNOWN);
  }

  @Test
  void goesBackAfterADowngrade() {
    assertThat(follow(V9, "compose", 3).anchors()).containsOnlyKeys(anchor(V3, "compose"));
    assertThat(follow(V9, "compose", 2)).isEqualTo(Successors.UNKNOWN);
  }

  @Test
  void whatWasRemovedStaysRemovedButOnlyFromThenOn() {
    assertThat(follow(V3, "print", 9).removed()).isTrue();
    assertThat(follow(V3, "print", 2)).isEqualTo(Successors.UNKNOWN);
  }
}
