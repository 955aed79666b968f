package org.sayso.engine.session;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;

/** Runs "go back and then scroll down" as two commands. */
final class Chains {
  /** These take the rest of the utterance as text, "and then" and all. */
  private static final Set<Command> TAKE_TEXT =
      EnumSet.of(Command.TYPE, Command.TYPE_INTO, Command.SPELL, Command.NAME_RECORDING);

  private record Parts(Words first, Words rest) {}

  private final DriverSession stage;
  private final Function<Words, Outcome> run;
  private final List<List<String>> thens;
  private final List<List<String>> ands;
  private final Set<String> verbs;

  /** What is still to be run once the open question is answered. */
  private @Nullable Words waiting;

  Chains(DriverSession stage, Function<Words, Outcome> run) {
    this.stage = stage;
    this.run = run;
    Language language = stage.language();
    thens = folded(language.phrases("route", "then"));
    ands = folded(language.phrases("route", "and"));
    verbs = language.phrases("route", "verb").stream().map(Folding::fold).collect(toSet());
  }

  private static List<List<String>> folded(List<String> phrases) {
    return phrases.stream().map(phrase -> Words.of(phrase).folded()).collect(toList());
  }

  /** A bare "and" joins only two plain commands, and only if the whole is not one route. */
  Outcome attempt(Words said, BooleanSupplier isOneRoute) {
    return split(said, isOneRoute)
        .map(parts -> proceed(run.apply(parts.first), parts.rest))
        .orElseGet(() -> stage.refuse(Reply.NO_MATCH));
  }

  /** Whether the words are two or more of the grammar's own commands. */
  boolean joinsCommands(Words said) {
    Grammar grammar = stage.language().grammar();
    return split(said, () -> false)
        .filter(
            parts ->
                !grammar.parse(parts.first).isEmpty()
                    && (!grammar.parse(parts.rest).isEmpty() || joinsCommands(parts.rest)))
        .isPresent();
  }

  private Optional<Parts> split(Words said, BooleanSupplier isOneRoute) {
    for (int at = 1; at < said.size(); at++) {
      int then = jointAt(said, at, thens);
      int joint = then > 0 ? then : jointAt(said, at, ands);
      if (joint > 0) {
        Words first = said.slice(0, at);
        Words rest = said.slice(at + joint, said.size());
        if (maySplit(first, rest)
            && (then > 0
                ? startsACommand(first) || startsACommand(rest)
                : startsACommand(first) && startsACommand(rest) && !isOneRoute.getAsBoolean())) {
          return Optional.of(new Parts(first, rest));
        }
      }
    }
    return Optional.empty();
  }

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

  /** A repeat inside a chain would come to repeat the chain. */
  private boolean maySplit(Words first, Words rest) {
    Grammar grammar = stage.language().grammar();
    boolean typing =
        grammar.parse(first).stream().anyMatch(order -> TAKE_TEXT.contains(order.command()));
    return (!typing || grammar.is(Command.ENTER, rest))
        && !grammar.is(Command.AGAIN, first)
        && !grammar.is(Command.AGAIN, rest);
  }

  private boolean startsACommand(Words words) {
    return (words.size() > 1 && verbs.contains(words.folded().get(0)))
        || !stage.language().grammar().parse(words).isEmpty();
  }

  private Outcome proceed(Outcome sofar, Words rest) {
    if (sofar instanceof Outcome.Confirm || sofar instanceof Outcome.Ambiguous) {
      waiting = rest;
    }
    if (!sofar.isDone()) {
      return sofar;
    }
    return (stage.stopsWithin(Duration.ZERO) ? stage.refuse(Reply.CANCELLED) : run.apply(rest))
        .after(sofar.taken());
  }

  /** Goes on with a chain that a question held up, if the answer got that part done. */
  Outcome resume(Outcome answered) {
    Words rest = waiting;
    // A number that is out of range leaves the question open.
    waiting = answered instanceof Outcome.NoMatch ? rest : null;
    boolean cancelled = answered instanceof Outcome.Told told && told.command() == Command.STOP;
    return rest == null || cancelled ? answered : proceed(answered, rest);
  }

  void drop() {
    waiting = null;
  }
}
