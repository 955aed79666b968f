package org.sayso.engine.listen;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;

/** The listening loop: takes utterances as they come, and watches the screen in between. */
public final class Listener {
  /** Results under this are more often noise than speech. */
  public static final double DEFAULT_MIN_CONFIDENCE = 0.6;

  /** Half of the 500 ms within which the grammar has to follow the screen. */
  private static final Duration POLL = Duration.ofMillis(250);

  /** What is said during a long command waits its turn. Live speech beyond this is dropped. */
  private static final int MAX_KEPT_MEANWHILE = 8;

  /** Stands for words that may be a password. */
  public static final String MASK = "•••";

  private final Respondent respondent;
  private final Speech speech;
  private final double minConfidence;
  private final WakeGate gate;
  private final Deque<Heard> heardMeanwhile = new ArrayDeque<>();
  private @Nullable Expectation expected;

  /** With an empty {@code wakePhrase}, commands need none. */
  public Listener(
      Respondent respondent, Speech speech, double minConfidence, String wakePhrase, Clock clock) {
    String locale = respondent.language().locale();
    Optional<String> heard = speech.onlyLanguage();
    if (heard.isPresent() && !locale.startsWith(heard.get() + "-")) {
      throw new BadInputException(
          "the speech model hears only "
              + Locale.forLanguageTag(heard.get()).getDisplayLanguage(Locale.ENGLISH)
              + ", and the active language is "
              + locale
              + "; type commands with --text, or switch with: sayso pack use "
              + heard.get());
    }
    this.respondent = respondent;
    this.speech = speech;
    this.minConfidence = minConfidence;
    gate = new WakeGate(wakePhrase, respondent.language(), clock);
  }

  /**
   * Runs until the speech ends. {@code report} gets what was heard, unless it may be a password.
   */
  public void run(BiConsumer<Heard, Outcome> report) {
    while (!heardMeanwhile.isEmpty() || !speech.hasEnded()) {
      Expectation expectation = gate.widen(respondent.nextExpectation());
      if (!expectation.equals(expected)) {
        expected = expectation;
        speech.expect(expectation);
      }
      Optional<Heard> next =
          heardMeanwhile.isEmpty() ? speech.poll(POLL) : Optional.of(heardMeanwhile.remove());
      next.ifPresent(
          heard -> {
            Outcome outcome = respond(heard);
            report.accept(
                respondent.mayBeSecret(outcome) ? new Heard(MASK, heard.confidence()) : heard,
                outcome);
          });
    }
  }

  private Outcome respond(Heard heard) {
    Language language = respondent.language();
    if (heard.confidence() < minConfidence) {
      return new Outcome.NoMatch(language.say(Reply.UNSURE));
    }
    Optional<String> command = gate.admit(heard.words());
    if (!command.isPresent()) {
      return new Outcome.NoMatch(language.say(Reply.ASLEEP, gate.phrase()));
    }
    boolean phraseAlone = command.get().isEmpty() && !gate.phrase().isEmpty();
    Outcome outcome =
        respondent.hear(
            phraseAlone ? language.grammar().usual(Command.WAKE).opening() : command.get(),
            this::stopsWithin);
    if (phraseAlone || outcome.isQuestion()) {
      gate.holdOpen();
    }
    return outcome;
  }

  /** "Stop" needs neither the wake phrase nor confidence, since stopping can do no harm. */
  private boolean stopsWithin(Duration wait) {
    boolean full = heardMeanwhile.size() >= MAX_KEPT_MEANWHILE;
    if ((full && !speech.isLive()) || speech.hasEnded()) {
      return false;
    }
    Optional<Heard> heard = speech.poll(wait);
    if (heard.filter(this::isStop).isPresent()) {
      return true;
    }
    if (!full) {
      heard.ifPresent(heardMeanwhile::add);
    }
    return false;
  }

  private boolean isStop(Heard heard) {
    String command = gate.afterThePhrase(heard.words()).orElse(heard.words());
    return respondent.language().grammar().is(Command.STOP, Words.of(command));
  }
}
