package org.sayso.engine.propose;

import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.resolve.Resolver;

/** Reads the count of "scroll down three times" and "undo twice". */
final class CountSource {
  private static final Set<Command> COUNTABLE =
      EnumSet.of(
          Command.TAP,
          Command.SCROLL,
          Command.SWIPE,
          Command.ZOOM_IN,
          Command.ZOOM_OUT,
          Command.BACK,
          Command.NEW_LINE,
          Command.BACKSPACE,
          Command.DELETE_WORD,
          Command.CURSOR_BY_CHARACTERS,
          Command.NEXT_FIELD,
          Command.PREVIOUS_FIELD,
          Command.UNDO,
          Command.REDO);

  /** A misheard "fifty" for "fifteen" must not run on for long. */
  private static final int MAX_COUNT = 30;

  private CountSource() {}

  /** Nothing unless all that comes before the count is a command that can be done several times. */
  static Plan propose(Utterance said) {
    Words words = said.withoutFiller();
    for (int at = 1; at < words.size(); at++) {
      OptionalInt count = count(words.folded().subList(at, words.size()), said.language());
      if (count.isPresent()) {
        Words command = words.slice(0, at);
        if (!isCountable(command, said)) {
          return Plan.NOTHING;
        }
        return count.getAsInt() >= 1 && count.getAsInt() <= MAX_COUNT
            ? new Plan.Times(command, count.getAsInt())
            : Plan.Refuse.of(said.scene(), Reply.OUT_OF_RANGE);
      }
    }
    return Plan.NOTHING;
  }

  private static OptionalInt count(List<String> words, Language language) {
    int last = words.size() - 1;
    if (last == 0 && language.phrases("count", "twice").contains(words.get(0))) {
      return OptionalInt.of(2);
    }
    return language.phrases("count", "times").contains(words.get(last))
        ? language.numbers().parse(words.subList(0, last))
        : OptionalInt.empty();
  }

  /** After a target that is only described, the count may be part of the description. */
  private static boolean isCountable(Words command, Utterance said) {
    return said.language().grammar().parse(command).stream()
        .anyMatch(
            parsed ->
                COUNTABLE.contains(parsed.command())
                    && (!parsed.has(Slot.TARGET)
                        || !Resolver.forLooking(said.scene())
                            .byLabel(parsed.get(Slot.TARGET))
                            .isEmpty()));
  }
}
