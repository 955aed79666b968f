package org.sayso.desktop.speech;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Flite;
import org.sayso.desktop.audio.WavFiles;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Heard;

/** Real Vosk, and flite's synthetic speech. */
class VoskSpeechTest {
  private static final double SURE = 0.6;
  private static final Set<String> PHRASES =
      Set.of(
          "go back",
          "two",
          "tap dark theme",
          "tap dont allow",
          "tap autosync",
          "stop dictation",
          "tap 设置");
  private static final Expectation COMMANDS =
      new Expectation(PHRASES, Set.of("type"), Set.of("please"), false);

  @TempDir static Path folder;

  private record Turn(String said, Expectation expected) {}

  private static List<Heard> hear(Turn... turns) {
    List<Path> files = Stream.of(turns).map(turn -> Flite.say(turn.said(), folder)).toList();
    List<Heard> heard = new ArrayList<>();
    try (var audio = new WavFiles(files, Duration.ofMillis(700));
        var speech = new VoskSpeech(audio, folder)) {
      for (Turn turn : turns) {
        speech.expect(turn.expected());
        heard.add(speech.poll(Duration.ZERO).orElseThrow());
      }
      assertThat(speech.poll(Duration.ZERO)).isEmpty();
      assertThat(speech.hasEnded()).isTrue();
    }
    return heard;
  }

  private static List<Heard> hearCommands(String... said) {
    return hear(Stream.of(said).map(words -> new Turn(words, COMMANDS)).toArray(Turn[]::new));
  }

  @Test
  void hearsFreeSpeechOnlyIfItIsARequest() {
    List<Path> files =
        List.of(Flite.say("what time is it", folder), Flite.say("the garden looks lovely", folder));
    try (var audio = new WavFiles(files, Duration.ofMillis(700));
        var speech = new VoskSpeech(audio, folder)) {
      speech.expect(COMMANDS);
      speech.alsoHear("what time is it"::equals);
      assertThat(speech.poll(Duration.ZERO).orElseThrow().confidence()).isGreaterThan(SURE);
      assertThat(speech.poll(Duration.ZERO).orElseThrow().confidence()).isZero();
    }
  }

  @Test
  void hearsWholePhrasesEvenWithWordsThatTheModelLacks() {
    assertThat(hearCommands("please go back", "two", "tap don't allow", "tap auto sync"))
        .allMatch(heard -> heard.confidence() >= SURE)
        .extracting(Heard::words)
        .containsExactly("please go back", "two", "tap dont allow", "tap autosync");
  }

  @Test
  void doesNotBendOtherSpeechIntoACommand() {
    assertThat(
            hearCommands(
                "we should go back there some day",
                "go pack a bag",
                "tap light theme",
                "type dark theme"))
        .noneMatch(heard -> PHRASES.contains(heard.words()) && heard.confidence() >= SURE)
        .first()
        .isEqualTo(new Heard("we should go back there some day", 0));
  }

  @Test
  void takesFreeWordsAfterAnOpenerAndWhileDictatingOnly() {
    var dictating = new Expectation(PHRASES, Set.of(), Set.of(), true);
    List<Heard> heard =
        hear(
            new Turn("type the meeting is tomorrow", COMMANDS),
            new Turn("the meeting is tomorrow", dictating),
            new Turn("stop dictation", dictating),
            new Turn("the meeting is tomorrow", COMMANDS));
    assertThat(heard.stream().filter(one -> one.confidence() >= SURE).map(Heard::words))
        .containsExactly(
            "type the meeting is tomorrow", "the meeting is tomorrow", "stop dictation");
  }

  @Test
  void respellsWithTheWordsThatTheModelKnows() {
    var respelling = new Respelling(Set.of("won't", "snap", "shot", "snaps")::contains);
    assertThat(respelling.of("wont")).contains("won't");
    assertThat(respelling.of("snapshot")).contains("snap shot");
    assertThat(respelling.of("http")).contains("h t t p");
    assertThat(respelling.of("xqzzyqx")).isEmpty();
  }

  @Test
  void weighsWhatWasHeardAgainstItsOppositeBySound() {
    try (var audio =
            new WavFiles(List.of(Flite.say("go forward", folder)), Duration.ofMillis(700));
        var speech = new VoskSpeech(audio, folder)) {
      assertThat(speech.poll(Duration.ZERO)).isPresent();
      assertThat(speech.chanceAgainst("go forward", "go back")).isGreaterThan(0.95);
      assertThat(speech.chanceAgainst("go back", "go forward")).isLessThan(0.05);
    }
  }
}
