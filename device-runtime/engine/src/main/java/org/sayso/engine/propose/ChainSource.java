package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.sayso.core.text.Folding;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/** Splits "go back and then scroll down" into two commands. */
final class ChainSource {
  /** These take the rest of the utterance as text, "and then" and all. */
  private static final Set<Command> TAKE_TEXT =
      EnumSet.of(Command.TYPE, Command.TYPE_INTO, Command.SPELL, Command.NAME_RECORDING);

  private final Grammar grammar;
  private final List<List<String>> thens;
  private final List<List<String>> ands;
  private final Set<String> verbs;

  ChainSource(Language language) {
    grammar = language.grammar();
    thens = folded(language.phrases("route", "then"));
    ands = folded(language.phrases("route", "and"));
    verbs = language.phrases("route", "verb").stream().map(Folding::fold).collect(toSet());
  }

  private static List<List<String>> folded(List<String> phrases) {
    return phrases.stream().map(phrase -> Words.of(phrase).folded()).collect(toList());
  }

  /** Whether the words are two or more of the grammar's own commands. */
  boolean joinsCommands(Words said) {
    return split(said, () -> false, words -> false)
        .filter(
            chain ->
                !grammar.parse(chain.first()).isEmpty()
                    && (!grammar.parse(chain.rest()).isEmpty() || joinsCommands(chain.rest())))
        .isPresent();
  }

  /** A bare "and" joins only two plain commands, and only if the whole is not one route. */
  Optional<Plan.Chain> split(Words said, BooleanSupplier isOneRoute, Predicate<Words> namesAField) {
    for (int at = 1; at < said.size(); at++) {
      int then = jointAt(said, at, thens);
      int joint = then > 0 ? then : jointAt(said, at, ands);
      if (joint > 0) {
        Words first = said.slice(0, at);
        Words rest = said.slice(at + joint, said.size());
        if (maySplit(first, rest, namesAField)
            && (then > 0
                ? startsACommand(first) || startsACommand(rest)
                : startsACommand(first) && startsACommand(rest) && !isOneRoute.getAsBoolean())) {
          return Optional.of(new Plan.Chain(first, rest));
        }
      }
    }
    return Optional.empty();
  }

  /** The length of the longest of the joints that stands there; 0 if none does. */
  private static int jointAt(Words said, int at, List<List<String>> joints) {
    return joints.stream()
        .filter(
            joint ->
                at + joint.size() < said.size()
                    && said.folded().subList(at, at + joint.size()).equals(joint))
        .mapToInt(List::size)
        .max()
        .orElse(0);
  }

  /**
   * A text ends at the name of its field. A repeat inside a chain would come to repeat the chain.
   */
  private boolean maySplit(Words first, Words rest, Predicate<Words> namesAField) {
    boolean typing =
        grammar.parse(first).stream().anyMatch(parsed -> TAKE_TEXT.contains(parsed.command()));
    return (!typing || grammar.is(Command.ENTER, rest) || namesAField.test(first))
        && !grammar.is(Command.AGAIN, first)
        && !grammar.is(Command.AGAIN, rest);
  }

  private boolean startsACommand(Words words) {
    return (words.size() > 1 && verbs.contains(words.folded().get(0)))
        || !grammar.parse(words).isEmpty();
  }
}
