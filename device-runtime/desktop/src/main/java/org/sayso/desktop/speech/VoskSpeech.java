package org.sayso.desktop.speech;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.desktop.audio.Audio;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;
import org.vosk.LibVosk;
import org.vosk.LogLevel;

/** English speech. Each utterance is decoded whole, against what is expected at that moment. */
public final class VoskSpeech implements Speech {
  private final Audio audio;
  private final Decoder decoder;
  private final Respelling respelling;
  private Optional<UtteranceScorer> latest = Optional.empty();
  private Predicate<String> isRequest = words -> false;
  private Expectation expectation = new Expectation(Set.of(), Set.of(), Set.of(), false);

  /**
   * Listens to the audio, which the caller closes.
   *
   * @param models the folder that the bundled model is unpacked into
   */
  public VoskSpeech(Audio audio, Path models) {
    this.audio = audio;
    decoder = new Decoder(ModelFolder.in(models));
    respelling = new Respelling(decoder::knows);
  }

  /** Whether this platform has Vosk's native library. */
  public static boolean isAvailable() {
    try {
      LibVosk.setLogLevel(LogLevel.WARNINGS);
      return true;
    } catch (LinkageError unsupported) {
      return false;
    }
  }

  /** Takes free speech too, if it passes the test: no grammar could list every request. */
  public void alsoHear(Predicate<String> isRequest) {
    this.isRequest = isRequest;
  }

  @Override
  public Optional<String> onlyLanguage() {
    return Optional.of("en");
  }

  @Override
  public void expect(Expectation expectation) {
    this.expectation = expectation;
  }

  @Override
  public Optional<Heard> poll(Duration wait) {
    latest =
        audio
            .next(wait)
            .map(
                utterance ->
                    new UtteranceScorer(
                        decoder, new SpokenGrammar(expectation, respelling), utterance));
    return latest.flatMap(scorer -> scorer.result(isRequest));
  }

  @Override
  public double chanceAgainst(String heard, String rival) {
    // Most made-up opposites, such as "untap", are words that the model lacks.
    List<String> heardWords = List.of(heard.split(" ", -1));
    if (latest.isEmpty()
        || !Stream.of(rival.split(" ", -1))
            .allMatch(word -> heardWords.contains(word) || decoder.knows(word))) {
      return 1;
    }
    return latest.get().chanceAgainst(respelled(heard), respelled(rival));
  }

  private String respelled(String text) {
    return Stream.of(text.split(" ", -1))
        .flatMap(word -> respelling.of(word).stream())
        .collect(joining(" "));
  }

  @Override
  public boolean isLive() {
    return audio.isLive();
  }

  @Override
  public boolean hasEnded() {
    return audio.hasEnded();
  }

  @Override
  public void close() {
    decoder.close();
  }
}
