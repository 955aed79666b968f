package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.group;
import static org.sayso.core.fixture.Sketch.icon;
import static org.sayso.core.fixture.Sketch.list;
import static org.sayso.core.fixture.Sketch.row;
import static org.sayso.core.fixture.Sketch.screen;
import static org.sayso.core.fixture.Sketch.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.RecordingWriter;
import org.sayso.core.read.StateWriter;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.snapshot.SnapshotFolder;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.proto.Scrape;
import org.sayso.sqlite.JdbcOpener;

/** What a device does with a phrase whose button an update moved into the page's menu. */
class MovedControlTest {
  private static final Screen OLD = plant(1, "Fern", button("Care guide").id("guide"));
  private static final Screen NEW = plant(2, "Fern", icon("more").described("More options"));
  private static final Screen MENU =
      screen(
          2,
          group(list(row(text("Care guide").id("title")), row(text("Photos").id("title"))))
              .id("parentPanel"));
  private static final Screen GUIDE = screen(2, text("Light and water"), button("Print"));

  @TempDir Path home;

  private static Screen plant(long version, String name, Sketch last) {
    return screen(
        version,
        text(name).id("name"),
        button("Watered").id("watered"),
        button("Repotted").id("repotted"),
        last);
  }

  /** A recording of the new version that starts on this page. */
  private Path recording(String name, Screen page) {
    var writer = new RecordingWriter(home.resolve(name), Sketch.APP);
    writer.add(page, Crawl.Input.TAP, Sketch.find(page, "more").position(), MENU);
    writer.add(MENU, Crawl.Input.TAP, Sketch.find(MENU, "Care guide").parent().position(), GUIDE);
    return home.resolve(name);
  }

  private void teachAndSync(Scrape... more) throws IOException {
    Path old = Files.writeString(home.resolve("old.json"), StateWriter.write(OLD));
    new Cli(home)
        .ok("teach", "walrus", "--label", "Care guide", "--screen", old, "--app-version", 1);
    List<Scrape> scrapes =
        Stream.concat(Stream.of(OLD, NEW, MENU).map(Scrapes::encode), Stream.of(more)).toList();
    byte[] built =
        AppSnapshot.build(
                new Evidence(Sketch.APP, scrapes, List.of(), Set.of()), AppSnapshot.DEFAULT_K)
            .orElseThrow();
    new SnapshotFolder(home.resolve("snapshots"), new JdbcOpener(), warning -> {})
        .install(Sketch.APP, Bytes.gunzip(built, SnapshotFormat.MAX_BYTES).orElseThrow(), "");
  }

  private static Scrape openingTheMenu() {
    return Scrapes.encode(new ScreenStep(NEW, Sketch.find(NEW, "more"), MENU));
  }

  private Json say(Path recording) {
    return new Cli(home)
        .run("say", "walrus", "--recording", recording, "--app-version", 2, "--json")
        .json();
  }

  @Test
  void thePhraseOpensTheMenuAndTapsItThere() throws IOException {
    teachAndSync(openingTheMenu());

    Json said = say(recording("fern", NEW));

    assertThat(said.string("outcome")).as(said.string("message")).isEqualTo("done");
    assertThat(said.objects("steps"))
        .extracting(step -> step.object("target").string("label"))
        .containsExactly("More options", "Care guide");
  }

  @Test
  void withoutAKnownWayItSaysThatTheControlHasMoved() throws IOException {
    teachAndSync();

    Json said = say(recording("fern", NEW));

    assertThat(said.string("outcome")).isEqualTo("no_match");
    assertThat(said.string("message")).contains("Care guide", "moved");
  }

  @Test
  void itDoesNotOpenTheMenuOfAnotherPage() throws IOException {
    Screen ivy = plant(2, "Ivy", icon("more").described("More options"));
    teachAndSync(
        openingTheMenu(), Scrapes.encode(new ScreenStep(ivy, Sketch.find(ivy, "more"), MENU)));

    assertThat(say(recording("ivy", ivy)).string("outcome")).isEqualTo("no_match");
  }
}
