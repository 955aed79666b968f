package org.sayso.engine.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which way a command wants a switch to go. Negations are counted on both sides: "turn off
 * animations" and the label "Disable animations" have one each, so that switch goes on.
 *
 * @param stated the words leave no doubt of it
 */
record SwitchDirection(DesiredState state, boolean stated) {
  /** Nothing for "don't turn it off" and "don't change it". */
  static Optional<SwitchDirection> of(Goal goal, RouteQuery query, RouteVocabulary vocabulary) {
    Polarity polarity = query.polarity();
    LabelMatch name = goal.name();
    List<Long> negations = new ArrayList<>(polarity.negations());
    negations.removeIf(span -> isPartOfAName(span, goal, query));

    // The label's own negations: those that open it turn its meaning round.
    int reversals = 0;
    long reversing = 0;
    boolean unsaidNegation = false;
    long topic = Masks.of(name.label(), word -> word.matters() && !word.negates());
    for (long own : vocabulary.spans(RouteWords.OFF, name.label())) {
      long saying = saying(own, name, query);
      if (saying != 0 && (saying & Masks.union(polarity.negations())) == 0) {
        continue; // Said by a synonym that is no negation: "strip accents" for "Remove accents".
      }
      if ((own & Masks.before(topic)) != 0) {
        reversals++;
        reversing |= own;
      } else {
        unsaidNegation |= !removeTheSame(own, saying, negations, name, query);
      }
    }

    boolean isOldValue =
        (polarity.oldValue() & name.saying()) != 0
            && negations.isEmpty()
            && goal.unaccounted() != 0;
    int turns = negations.size() - reversals + (isOldValue ? 1 : 0);
    long named = goal.named() & ~Masks.union(negations);
    if (polarity.refusesAnyChange(named) || (turns > 1 && polarity.refuses(named))) {
      return Optional.empty();
    }
    boolean allSaid = goal.unaccounted() == 0 && !unsaidNegation && !isOldValue;
    if (turns == 0 && negations.isEmpty() && polarity.toggles() && (name.saying() & 1) == 0) {
      return Optional.of(
          new SwitchDirection(
              DesiredState.FLIP, allSaid && name.share(name.spelled()) >= LabelMatch.WHOLE));
    }

    boolean asksForOn = polarity.on() != 0 || (name.saying() & query.first()) != 0;
    if (!name.coreIsSaid(name.said() | reversing)
        && name.saidShare() < LabelMatch.HALF
        && !allSaid) {
      return Optional.of(new SwitchDirection(DesiredState.UNSAID, false));
    }
    if (negations.isEmpty()
        && !isOldValue
        && (!allSaid || name.opposed() || (!asksForOn && reversals > 0))) {
      return Optional.of(new SwitchDirection(DesiredState.UNSAID, false));
    }
    // "Turn on this and not that".
    long topicSaid = Long.lowestOneBit(name.saying() & query.mattering());
    boolean mixed =
        turns > 0
            && (polarity.on() & Masks.before(topicSaid)) != 0
            && (Masks.union(negations) & Masks.before(topicSaid)) == 0;
    boolean clear =
        reversals == 0
            ? name.coreIsSaid(name.said())
            : turns >= 0 && name.share(name.said() | reversing) >= LabelMatch.WHOLE;
    return Optional.of(
        new SwitchDirection(
            turns % 2 == 0 ? DesiredState.ON : DesiredState.OFF,
            allSaid
                && clear
                && (asksForOn || !negations.isEmpty())
                && !name.opposed()
                && turns <= 1
                && !mixed));
  }

  /** The "block" of "Blocked numbers" on the way, or the "remove" that says "Auto delete". */
  private static boolean isPartOfAName(long negation, Goal goal, RouteQuery query) {
    long byTheSwitch =
        goal.name().label().stream()
            .filter(part -> part.matters() && !part.negates())
            .mapToLong(query::saying)
            .reduce(0, (a, b) -> a | b);
    long byTheWay = goal.named() & ~goal.name().saying();
    long mattering = negation & Masks.of(query.words(), Word::matters);
    return mattering != 0 && Masks.isWithin(mattering, byTheSwitch | byTheWay);
  }

  private static long saying(long parts, LabelMatch name, RouteQuery query) {
    return Masks.positions(parts)
        .mapToObj(name.label()::get)
        .filter(Word::matters)
        .mapToLong(query::saying)
        .reduce(0, (a, b) -> a | b);
  }

  /**
   * Takes the "off" of "Screen off animation" out of the command's negations. The last word of
   * "turn the screen animation off" is not that one.
   */
  private static boolean removeTheSame(
      long own, long saying, List<Long> negations, LabelMatch name, RouteQuery query) {
    boolean endsTheLabel = Masks.has(own, name.label().size() - 1);
    for (Long span : negations) {
      if ((span & saying) != 0
          && Long.bitCount(span) == Long.bitCount(own)
          && (endsTheLabel || !Masks.has(span, query.words().size() - 1))) {
        return negations.remove(span);
      }
    }
    return false;
  }
}
