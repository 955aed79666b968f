package org.sayso.engine.listen;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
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

  /** A later "yes" is more likely talk in the room. */
  private static final Duration DOUBT_LASTS = Duration.ofSeconds(30);

  /** Stands for words that may be a password. */
  public static final String MASK = "•••";

  private final Respondent respondent;
  private final Speech speech;
  private final double minConfidence;
  private final WakeGate gate;
  private final Deque<OppositeCheck.Checked> heardMeanwhile = new ArrayDeque<>();
  private final Clock clock;
  private Expectation expected = new Expectation(Set.of(), Set.of(), Set.of(), false);

  /** The command that may have been its opposite, and so waits for a yes. */
  private String doubted = "";

  private Instant doubtedUntil = Instant.MIN;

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
    this.clock = clock;
    this.minConfidence = minConfidence;
    gate = new WakeGate(wakePhrase, respondent.language(), clock);
  }

  /**
   * Runs until the speech ends. {@code report} gets what was heard, unless it may be a password.
   */
  public void run(BiConsumer<Heard, Outcome> report) {
    while (!heardMeanwhile.isEmpty() || !speech.hasEnded()) {
      Expectation expectation = gate.widen(withAnswers(respondent.nextExpectation()));
      if (!expectation.equals(expected)) {
        expected = expectation;
        speech.expect(expectation);
      }
      Optional<OppositeCheck.Checked> next =
          heardMeanwhile.isEmpty() ? poll(POLL) : Optional.of(heardMeanwhile.remove());
      next.ifPresent(
          checked -> {
            Heard heard = checked.heard();
            Outcome outcome = respond(heard, checked.inDoubt());
            report.accept(
                respondent.mayBeSecret(outcome) ? new Heard(MASK, heard.confidence()) : heard,
                outcome);
          });
    }
  }

  private Expectation withAnswers(Expectation expectation) {
    if (!clock.instant().isBefore(doubtedUntil)) {
      return expectation;
    }
    Set<String> phrases = new LinkedHashSet<>(expectation.phrases());
    phrases.addAll(
        new Expectations(respondent.language())
            .command(Command.YES)
            .command(Command.NO)
            .build(false)
            .phrases());
    return new Expectation(
        phrases, expectation.openers(), expectation.fillers(), expectation.dictating());
  }

  /** Checked at once, since a recogniser can compare only its latest utterance with a rival. */
  private Optional<OppositeCheck.Checked> poll(Duration wait) {
    return speech
        .poll(wait)
        .map(
            heard ->
                heard.confidence() < minConfidence
                    ? new OppositeCheck.Checked(heard, false)
                    : new OppositeCheck(speech, expected, respondent.language())
                        .check(heard, commandIn(heard)));
  }

  private String commandIn(Heard heard) {
    return gate.afterThePhrase(heard.words()).orElse(heard.words());
  }

  private Outcome respond(Heard heard, boolean inDoubt) {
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
        inDoubt
            ? ask(command.get())
            : obey(phraseAlone ? language.grammar().usual(Command.WAKE).opening() : command.get());
    if (phraseAlone || outcome.isQuestion()) {
      gate.holdOpen();
    }
    return outcome;
  }

  private Outcome ask(String command) {
    doubted = command;
    doubtedUntil = clock.instant().plus(DOUBT_LASTS);
    return new Outcome.Ambiguous(respondent.language().askWhether(command), List.of());
  }

  private Outcome obey(String command) {
    Language language = respondent.language();
    boolean asked = clock.instant().isBefore(doubtedUntil);
    doubtedUntil = Instant.MIN;
    if (asked && language.grammar().is(Command.NO, Words.of(command))) {
      return new Outcome.Told(language.say(Reply.CANCELLED), Command.STOP);
    }
    boolean yes = asked && language.grammar().is(Command.YES, Words.of(command));
    return respondent.hear(yes ? doubted : command, this::stopsWithin);
  }

  /** "Stop" needs neither the wake phrase nor confidence, since stopping can do no harm. */
  private boolean stopsWithin(Duration wait) {
    boolean full = heardMeanwhile.size() >= MAX_KEPT_MEANWHILE;
    if ((full && !speech.isLive()) || speech.hasEnded()) {
      return false;
    }
    Optional<OppositeCheck.Checked> heard = poll(wait);
    if (heard.map(OppositeCheck.Checked::heard).filter(this::isStop).isPresent()) {
      return true;
    }
    if (!full) {
      heard.ifPresent(heardMeanwhile::add);
    }
    return false;
  }

  private boolean isStop(Heard heard) {
    return respondent.language().grammar().is(Command.STOP, Words.of(commandIn(heard)));
  }
}
