package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Flite;
import org.sayso.core.fixture.Installed;

/** The packaged command, Vosk, Chromium and TiddlyWiki, with synthetic speech. */
class SpokenNoteIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {TiddlyWiki.OLD, TiddlyWiki.NEW})
  void spokenCommandsCreateFillInAndSaveANote(String version) throws Exception {
    Installed.requireProgram("chromium");
    try (var wiki = new TiddlyWiki(version, folder.resolve("wiki"))) {
      List<Object> arguments =
          new ArrayList<>(List.of("listen", "--chrome", wiki.url(), "--headless", "--wav"));
      Stream.of(
              "tap new tiddler",
              "clear text",
              "type shopping",
              "did you remember to feed the cat",
              "tap type the text for this tiddler",
              "type we need coffee and water",
              "tap confirm changes to this tiddler",
              "show numbers")
          .forEach(words -> arguments.add(Flite.say(words, folder)));
      Process listen =
          new Cli(folder.resolve("home"))
              .process(List.of(), arguments.toArray())
              .redirectErrorStream(true)
              .start();
      String transcript = new String(listen.getInputStream().readAllBytes(), UTF_8);

      assertThat(listen.waitFor()).as(transcript).isZero();
      assertThat(transcript).contains("feed the cat");
      assertThat(wiki.note("shopping"))
          .as(transcript)
          .content()
          .endsWith("we need coffee and water");
    }
  }
}
