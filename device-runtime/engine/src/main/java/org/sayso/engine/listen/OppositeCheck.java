package org.sayso.engine.listen;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.ava.Opposites;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;

/**
 * "Stop listening" and "start listening" share most of their sound, so a recogniser can be sure of
 * the wrong one. A command has to beat each of its opposites clearly. If it doesn't, the safer of
 * the two is taken, and where neither is safer the user is asked.
 */
record OppositeCheck(Speech speech, Expectation expected, Language language) {
  /** How likely a command must be, against its opposite alone, to need no question. */
  private static final double CLEAR = 0.8;

  /** Against a safer opposite. In some voices "stop" fits "start" with a chance of 0.85. */
  private static final double CLEAR_OF_SAFER = 0.93;

  /** Against a "stop" that has nothing to stop, and so is seldom said. */
  private static final double CLEAR_OF_IDLE = 0.7;

  private static final double EVEN = 0.5;

  /** The opposites that do no harm if they are taken by mistake. */
  private static final Map<Command, Command> SAFER =
      Map.of(
          Command.WAKE, Command.SLEEP,
          Command.YES, Command.NO,
          Command.START_DICTATION, Command.STOP_DICTATION);

  /** What to go on with, and whether it first needs a yes. */
  record Checked(Heard heard, boolean inDoubt) {}

  /** {@code command} is what was heard, less the wake phrase. */
  Checked check(Heard heard, String command) {
    Words said = Words.of(command);
    Optional<ParsedCommand> parsed = parse(said);
    if (!mayHaveAnOpposite(said, parsed)) {
      return new Checked(heard, false);
    }
    String wakePhrase = heard.words().substring(0, heard.words().lastIndexOf(command));
    Optional<Command> safer =
        parsed.map(one -> SAFER.get(one.command())).filter(unused -> isExpected(said));
    Checked checked = new Checked(heard, false);
    for (String opposite : opposites(said, parsed, safer)) {
      var rival = new Heard((wakePhrase.trim() + " " + opposite).trim(), heard.confidence());
      double chance = speech.chanceAgainst(heard.words(), rival.words());
      boolean isSafer =
          safer.filter(one -> language.grammar().is(one, Words.of(opposite))).isPresent();
      // "Stop listening" is often said twice, so it counts in full even while Sayso is asleep.
      boolean idle =
          !isExpected(Words.of(opposite))
              && !language.grammar().is(Command.SLEEP, Words.of(opposite));
      if (chance >= (!isSafer ? CLEAR : idle ? CLEAR_OF_IDLE : CLEAR_OF_SAFER)) {
        continue;
      }
      // A "stop" that has nothing to stop must not make it impossible to start.
      if (isSafer && (chance < EVEN || isExpected(Words.of(opposite)))) {
        return new Checked(rival, false);
      }
      checked = new Checked(chance < EVEN ? rival : heard, true);
    }
    return checked;
  }

  /** Not a text to type, nor what is safe already, nor talk while no opener is listened for. */
  private boolean mayHaveAnOpposite(Words said, Optional<ParsedCommand> parsed) {
    boolean exempt =
        parsed
            .filter(
                one ->
                    SAFER.containsValue(one.command())
                        || one.command() == Command.STOP
                        || (one.has(Slot.TEXT) && one.command() != Command.SELECT_TEXT))
            .isPresent();
    return !exempt && (isExpected(said) || !(expected.dictating() || expected.openers().isEmpty()));
  }

  /** The words with one of them turned round, where that makes sense. */
  private Set<String> opposites(
      Words said, Optional<ParsedCommand> parsed, Optional<Command> safer) {
    Set<String> opposites = new LinkedHashSet<>();
    safer.ifPresent(command -> opposites.add(language.grammar().usual(command).opening()));
    for (int at = 0; at < said.size(); at++) {
      // A request in free words has its verb and its "up" or "off" at its ends.
      boolean steersARequest =
          !parsed.isPresent() && !isExpected(said) && (at <= 1 || at == said.size() - 1);
      for (String word : Opposites.of(said.folded().get(at))) {
        List<String> turned = new ArrayList<>(said.folded());
        turned.set(at, word);
        Words opposite = Words.of(String.join(" ", turned));
        if (steersARequest
            || isExpected(opposite)
            || parsed.filter(one -> isAnotherCommand(one, opposite)).isPresent()) {
          opposites.add(opposite.source());
        }
      }
    }
    return opposites;
  }

  private boolean isAnotherCommand(ParsedCommand command, Words words) {
    return parse(words)
        .filter(other -> other.slots().keySet().equals(command.slots().keySet()))
        .filter(
            other ->
                other.command() != command.command() || other.direction() != command.direction())
        .isPresent();
  }

  private Optional<ParsedCommand> parse(Words words) {
    return language.grammar().parse(words).stream().findFirst();
  }

  private boolean isExpected(Words words) {
    return language.grammar().withoutFiller(words).stream()
        .anyMatch(
            form -> expected.phrases().contains(Expectations.spoken(form.folded(), language)));
  }
}
