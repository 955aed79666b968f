package org.sayso.engine.listen;

import java.util.Optional;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Opposites;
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
final class OppositeCheck {
  /** How likely a command must be, against its opposite alone, to need no question. */
  private static final double CLEAR = 0.8;

  /** Against a safer opposite. In some voices "stop" fits "start" with a chance of 0.85. */
  private static final double CLEAR_OF_SAFER = 0.93;

  private static final double EVEN = 0.5;

  /** What to go on with, and whether it first needs a yes. */
  record Checked(Heard heard, boolean inDoubt) {}

  private OppositeCheck() {}

  /** {@code command} is what was heard, less the wake phrase. */
  static Checked of(
      Heard heard, String command, Speech speech, Expectation expected, Language language) {
    String wakePhrase = heard.words().substring(0, heard.words().lastIndexOf(command)).trim();
    Words words = Words.of(command);
    Checked checked = new Checked(heard, false);
    for (Opposites.Opposite opposite : new Opposites(language).of(words.folded())) {
      Words turned = Words.of(opposite.words());
      if (!isAnotherCommand(words, turned, expected, language)) {
        continue;
      }
      // Whether a button called "No" is safe depends on what it answers.
      boolean fixed =
          language.grammar().parse(words).stream().anyMatch(parsed -> !parsed.hasFreeWords());
      Opposites.Safer safer = fixed ? opposite.safer() : Opposites.Safer.NEITHER;
      if (safer == Opposites.Safer.ORIGINAL) {
        continue;
      }
      var rival = new Heard((wakePhrase + " " + opposite.words()).trim(), heard.confidence());
      double chance = speech.chanceAgainst(heard.words(), rival.words());
      if (chance >= (safer == Opposites.Safer.OPPOSITE ? CLEAR_OF_SAFER : CLEAR)) {
        continue;
      }
      // A "stop" that has nothing to stop must not make it impossible to start.
      if (safer == Opposites.Safer.OPPOSITE
          && (chance < EVEN || isExpected(turned, expected, language))) {
        return new Checked(rival, false);
      }
      checked = new Checked(chance < EVEN ? rival : heard, true);
    }
    return checked;
  }

  /** Not where the word is part of a text to type, or where turning it round gives nonsense. */
  private static boolean isAnotherCommand(
      Words said, Words opposite, Expectation expected, Language language) {
    Optional<ParsedCommand> command = language.grammar().parse(said).stream().findFirst();
    Optional<ParsedCommand> other = language.grammar().parse(opposite).stream().findFirst();
    if (command
        .filter(parsed -> parsed.has(Slot.TEXT) && parsed.command() != Command.SELECT_TEXT)
        .isPresent()) {
      return false;
    }
    boolean asExpected = isExpected(said, expected, language);
    // Other words are dictation, or with no opener to listen for, talk while Sayso is asleep.
    if (!asExpected && (expected.dictating() || expected.openers().isEmpty())) {
      return false;
    }
    if (isExpected(opposite, expected, language)) {
      return true;
    }
    return command.isPresent()
        ? other
            .filter(
                parsed ->
                    !parsed.has(Slot.APP)
                        && (parsed.command() != command.get().command()
                            || parsed.direction() != command.get().direction()))
            .isPresent()
        : !asExpected;
  }

  private static boolean isExpected(Words words, Expectation expected, Language language) {
    return language.grammar().withoutFiller(words).stream()
        .anyMatch(
            form -> expected.phrases().contains(Expectations.spoken(form.folded(), language)));
  }
}
