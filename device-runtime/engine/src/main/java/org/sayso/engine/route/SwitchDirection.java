package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which way a command wants a switch to go. Negations are counted on both sides: "turn off
 * animations" and the label "Disable animations" have one each, so that switch goes on.
 */
final class SwitchDirection {
  private final Goal goal;
  private final RouteQuery query;
  private final Polarity polarity;
  private final LabelMatch name;

  /** The command's, without those that are only part of a name. */
  private final List<Long> negations;

  /** The negations that open the label and so turn its meaning round, as masks of its words. */
  private final List<Long> reversals = new ArrayList<>();

  /**
   * The label has a negation further in that wasn't said, as "stop ads" leaves out of "Ad
   * blocking".
   */
  private boolean missesANegation;

  SwitchDirection(Goal goal, RouteQuery query, RouteVocabulary vocabulary) {
    this.goal = goal;
    this.query = query;
    polarity = query.polarity();
    name = goal.name();
    negations = new ArrayList<>(polarity.negations());
    negations.removeIf(this::isPartOfAnotherName);
    vocabulary.spans(RouteWords.OFF, name.label()).forEach(this::readOwnNegation);
  }

  /** The "block" of "Blocked numbers" on the way, or the "remove" that says "Auto delete". */
  private boolean isPartOfAnotherName(long negation) {
    long mattering = negation & Masks.of(query.words(), Word::matters);
    long byTheSwitch = saying(Masks.of(name.label(), part -> !part.negates()));
    return mattering != 0
        && Masks.isWithin(mattering, byTheSwitch | (goal.named() & ~name.saying()));
  }

  private void readOwnNegation(long own) {
    long saying = saying(own);
    if (saying != 0 && (saying & Masks.union(polarity.negations())) == 0) {
      return; // Said by a synonym that is no negation: "delete accents" for "Remove accents".
    }
    if ((own & Masks.before(Masks.of(name.label(), part -> part.matters() && !part.negates())))
        != 0) {
      reversals.add(own);
      return;
    }
    // The last word of "turn the screen animation off" is not the "off" of "Screen off animation".
    boolean endsTheLabel = Masks.has(own, name.label().size() - 1);
    Optional<Long> same =
        negations.stream()
            .filter(span -> (span & saying) != 0 && Long.bitCount(span) == Long.bitCount(own))
            .filter(span -> endsTheLabel || !Masks.has(span, query.words().size() - 1))
            .findFirst();
    same.ifPresent(negations::remove);
    missesANegation |= !same.isPresent();
  }

  /** The command's words that say these words of the label. */
  private long saying(long parts) {
    return Masks.positions(parts)
        .mapToObj(name.label()::get)
        .filter(Word::matters)
        .mapToLong(query.matcher()::saying)
        .reduce(0, (a, b) -> a | b);
  }

  /** Odd for off. */
  private int turns() {
    return negations.size() - reversals.size() + (namesTheOldValue() ? 1 : 0);
  }

  /** "Change it from twice to once", for "Press back twice". */
  private boolean namesTheOldValue() {
    return negations.isEmpty()
        && (polarity.oldValue() & name.saying()) != 0
        && goal.unaccounted() != 0;
  }

  /** "Don't turn it off" and "don't change it" ask for nothing. */
  boolean isRefused() {
    long named = goal.named() & ~Masks.union(negations);
    return polarity.refusesAnyChange(named) || (turns() > 1 && polarity.refuses(named));
  }

  /** The best guess; {@link DesiredState#UNSAID} where the words allow none. */
  DesiredState state() {
    if (toggles()) {
      return DesiredState.FLIP;
    }
    boolean byMeaningAlone =
        !explainsAll() && name.saidShare() < LabelMatch.HALF && !name.coreIsSaid(saidParts());
    // A word that is left over may be the direction, unless the label's own verb has given that.
    boolean hasNoDirection =
        negations.isEmpty()
            && !namesTheOldValue()
            && (name.opposed()
                || (!explainsAll() && !opensWithItsVerb())
                || (!asksForOn() && !reversals.isEmpty()));
    if (byMeaningAlone || hasNoDirection) {
      return DesiredState.UNSAID;
    }
    return turns() % 2 == 0 ? DesiredState.ON : DesiredState.OFF;
  }

  /** Whether the words leave no doubt of {@link #state}. */
  boolean isStated() {
    if (!explainsAll() || name.opposed()) {
      return false;
    }
    if (toggles()) {
      return name.share(name.spelled()) >= LabelMatch.WHOLE;
    }
    // "Stop tracking" is the opposite of turning off "Tracking protection".
    boolean isNamed =
        reversals.isEmpty()
            ? name.coreIsSaid(name.said())
            : name.share(saidParts()) >= LabelMatch.WHOLE;
    return isNamed
        && (negations.isEmpty()
            ? asksForOn() && turns() == 0
            : (turns() == 0 || turns() == 1) && !negatesSomethingElse());
  }

  private long saidParts() {
    return name.said() | Masks.union(reversals);
  }

  private boolean explainsAll() {
    return goal.unaccounted() == 0 && !missesANegation && !(negations.isEmpty() && hedges());
  }

  /** Small words can turn a sentence round too: "keep it from vibrating", "sounds are too much". */
  private boolean hedges() {
    long hedges =
        query.wordsOf(RouteWords.FROM)
            | query.wordsOf(RouteWords.INSTEAD)
            | query.wordsOf(RouteWords.TALK);
    return !name.label().stream()
        .map(Word::text)
        .collect(toList())
        .containsAll(query.texts(hedges));
  }

  private boolean toggles() {
    return polarity.toggles()
        && negations.isEmpty()
        && reversals.isEmpty()
        && !Masks.has(name.saying(), 0);
  }

  /** With a word for on, or by opening with the switch's name. */
  private boolean asksForOn() {
    return polarity.on() != 0 || (name.saying() & query.first()) != 0;
  }

  /** "See the word count", for "Show word count". */
  private boolean opensWithItsVerb() {
    return (query.matcher().saying(name.label().get(0)) & query.first() & query.verbs()) != 0;
  }

  /** "Turn on this and not that". */
  private boolean negatesSomethingElse() {
    long beforeTheName = Masks.before(name.saying() & query.mattering());
    return turns() > 0
        && (polarity.on() & beforeTheName) != 0
        && (Masks.union(negations) & beforeTheName) == 0;
  }
}
