package org.sayso.android.speech;

import static java.util.stream.Collectors.toList;

import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.Failures;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.listen.Alternatives;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;

/** The phone's speech: all that the user says, and none of what Sayso says itself. */
public final class PhoneSpeech implements Speech {
  /** The end of a reply is still in the room, and in the recogniser, for this long. */
  private static final long ECHO_MILLIS = 300;

  /** Words that had to wait this long were meant for another screen. */
  private static final long STALE_MILLIS = 10_000;

  private static final int MAX_VOCABULARY = 200;
  private static final int MAX_STOP_WORDS = 3;

  private record Utterance(List<Heard> readings, long at) {}

  private final Handler main = new Handler(Looper.getMainLooper());
  private final BlockingQueue<Utterance> utterances = new LinkedBlockingQueue<>();
  private final Recogniser recogniser;
  private final Speaker speaker;
  private final Headset headset;
  private final Runnable hearAgain = this::hearAgain;
  private volatile Optional<Language> language = Optional.empty();
  private volatile boolean ended;
  private volatile @Nullable Runnable stopAction;
  private Expectation expected = new Expectation(Set.of(), Set.of(), Set.of(), false);
  private List<Heard> latestReadings = List.of();
  private Set<String> everyday = Set.of();
  private List<String> ownWords = List.of();
  private boolean closed;

  /**
   * On the main thread.
   *
   * @param trouble gets the reason why nothing can be heard, and an empty one when that is over
   * @param lacksLanguage runs if no recogniser that may be used knows the language
   */
  public PhoneSpeech(Context context, Consumer<String> trouble, Runnable lacksLanguage) {
    speaker = new Speaker(context, () -> main.postDelayed(hearAgain, ECHO_MILLIS));
    headset = new Headset(context);
    recogniser = new Recogniser(context, this::onHeard, this::onWordsSoFar, trouble, lacksLanguage);
  }

  private void onHeard(List<Heard> readings) {
    if (wantsOnlyStop()) {
      onWordsSoFar(readings.get(0).words());
    } else {
      utterances.add(new Utterance(readings, SystemClock.elapsedRealtime()));
    }
  }

  private void onWordsSoFar(String words) {
    if (wantsOnlyStop()) {
      Failures.runLogged(() -> stopIfRequested(Words.of(words)));
    }
  }

  /** Starts to listen in this language, or starts again with changed settings. */
  public void begin(Language spoken) {
    language = Optional.of(spoken);
    everyday = new Expectations(spoken).everydayCommands().build(false).phrases();
    post(
        () -> {
          headset.route();
          recogniser.start(spoken.locale());
        });
  }

  /** Makes {@link #hasEnded} true or false, which ends a listener's run or allows the next. */
  public void setEnded(boolean ended) {
    this.ended = ended;
  }

  /** Queues the words as if they had been said. */
  public void inject(String words) {
    utterances.add(new Utterance(List.of(new Heard(words, 1)), SystemClock.elapsedRealtime()));
  }

  /** Until it is called with null, nothing is heard but "stop", which runs {@code stop}. */
  public void hearOnlyStop(@Nullable Runnable stop) {
    stopAction = stop;
  }

  /** Speaks. Meanwhile nothing is heard but "stop". */
  public void say(String words) {
    post(
        () ->
            language
                .filter(unused -> !words.isEmpty())
                .ifPresent(
                    spoken -> {
                      main.removeCallbacks(hearAgain);
                      ownWords = Words.of(words).folded();
                      speaker.say(words, spoken.locale());
                    }));
  }

  public void silence() {
    post(speaker::silence);
  }

  private void hearAgain() {
    ownWords = List.of();
    Failures.runLogged(recogniser::restart);
  }

  private boolean wantsOnlyStop() {
    return !ownWords.isEmpty() || stopAction != null;
  }

  /** The user's "stop" comes at the end of an echo, and isn't itself a part of the reply. */
  private void stopIfRequested(Words heard) {
    Grammar grammar = language.get().grammar();
    int size = heard.size();
    boolean told =
        IntStream.range(Math.max(0, size - MAX_STOP_WORDS), size)
            .anyMatch(from -> grammar.is(Command.STOP, heard.slice(from, size)));
    if (told
        && Collections.indexOfSubList(ownWords, heard.folded().subList(Math.max(0, size - 2), size))
            < 0) {
      Runnable stop = stopAction;
      speaker.silence();
      recogniser.restart();
      if (stop == null) {
        inject(grammar.usual(Command.STOP).opening());
      } else {
        stop.run();
      }
    }
  }

  /**
   * Biases the recogniser towards this screen's own names, each once, without the verbs that may
   * come before them.
   */
  @Override
  public void expect(Expectation expectation) {
    expected = expectation;
    Set<String> all = expectation.phrases();
    List<String> vocabulary =
        all.stream()
            .filter(phrase -> !everyday.contains(phrase))
            .filter(
                phrase ->
                    IntStream.range(1, phrase.length())
                        .noneMatch(
                            at ->
                                phrase.charAt(at - 1) == ' ' && all.contains(phrase.substring(at))))
            .limit(MAX_VOCABULARY)
            .collect(toList());
    post(() -> recogniser.biasTowards(vocabulary));
  }

  @Override
  public Optional<Heard> poll(Duration wait) {
    try {
      return Optional.ofNullable(utterances.poll(wait.toMillis(), TimeUnit.MILLISECONDS))
          .filter(utterance -> SystemClock.elapsedRealtime() - utterance.at < STALE_MILLIS)
          .map(this::choose);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private Heard choose(Utterance utterance) {
    latestReadings = utterance.readings;
    return Alternatives.choose(latestReadings, expected, language.get());
  }

  @Override
  public double chanceAgainst(String heard, String rival) {
    return Alternatives.chanceAgainst(latestReadings, heard, rival);
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean hasEnded() {
    return ended;
  }

  private void post(Runnable work) {
    main.post(
        () -> {
          if (!closed) {
            Failures.runLogged(work);
          }
        });
  }

  /** On the main thread. */
  @Override
  public void close() {
    closed = true;
    recogniser.close();
    speaker.close();
    headset.close();
  }
}
