package org.sayso.engine.route;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;

/**
 * Turns a goal into a route, and looks for reasons to ask first. The ranker says which goal is
 * meant. These rules say whether the words also spell out what would be done there and on the way.
 */
final class RouteMaker {
  /** The rules below stop most wrong goals, and a lower bar would spare few questions. */
  private static final double SURE = 0.8;

  /** Likelier than all else together. */
  private static final double PROBABLE = 0.5;

  private final RouteQuery query;
  private final AppMap map;
  private final RouteVocabulary vocabulary;

  RouteMaker(RouteQuery query, AppMap map, RouteVocabulary vocabulary) {
    this.query = query;
    this.map = map;
    this.vocabulary = vocabulary;
  }

  /** Nothing if the words ask for no such tap: "don't delete it", "is vibration off", talk. */
  Optional<Route> routeTo(Goal goal, double probability) {
    Polarity polarity = query.polarity();
    boolean onlyShows = goal.kind() == Goal.Kind.PAGE || goal.kind() == Goal.Kind.CHOOSER;
    if ((polarity.isQuestion() && !onlyShows)
        || (query.soundsLikeTalk() && goal.unaccounted() != 0)) {
      return Optional.empty();
    }
    if (goal.kind() == Goal.Kind.SWITCH) {
      var direction = new SwitchDirection(goal, query, vocabulary);
      return direction.isRefused()
          ? Optional.empty()
          : Optional.of(route(goal, probability, direction.state(), direction.isStated()));
    }
    if (goal.isRejected() && (polarity.refuses(goal.named()) || goal.kind() == Goal.Kind.OPTION)) {
      return Optional.empty();
    }
    return Optional.of(route(goal, probability, DesiredState.ON, isSpelledOut(goal)));
  }

  private boolean isSpelledOut(Goal goal) {
    LabelMatch name = goal.name();
    if (goal.isRejected() || name.opposed()) {
      return false;
    }
    return switch (goal.kind()) {
      case OPTION ->
          (goal.topicIsSaid() || !goal.isANumber())
              && !isRelative(name)
              && !name.lacksANumber()
              && name.share(goal.valueSaid())
                  >= (goal.isSingledOut() ? LabelMatch.HALF : LabelMatch.WHOLE);
      // Opening "Sounds" is not yet "turn off the sounds".
      case PAGE, CHOOSER ->
          goal.topicIsSaid() && (query.polarity().negations().isEmpty() || goal.isNegative());
      case ROW -> name.isWhole() && !query.matcher().onlyResembles(name);
      default -> name.isWhole() && name.coreIsSaid(name.said());
    };
  }

  /** "Bigger" means the option "Large" only to someone who has less than that now. */
  private boolean isRelative(LabelMatch name) {
    return name.spelled() != name.said()
        && (name.saying() & query.wordsOf(RouteWords.RELATIVE)) != 0;
  }

  private Route route(Goal goal, double probability, DesiredState state, boolean spelledOut) {
    List<String> unaccounted = query.texts(goal.unaccounted());
    // Setting "Time format" by its name formats nothing.
    boolean risky =
        goal.taps().stream().anyMatch(tap -> tap.risky() && !(tap.isChoice() && spelledOut));
    return new Route(
        goal.path().legs(),
        goal.targets(),
        goal.kind() == Goal.Kind.OPTION ? goal.path().opener() : null,
        state,
        confirmButton(goal),
        (state == DesiredState.UNSAID ? probability >= PROBABLE : probability >= SURE && spelledOut)
            && goal.path().taps().stream().allMatch(this::isAskedFor)
            && !mayBeForAnother(goal),
        fit(goal, probability),
        risky,
        unaccounted,
        null);
  }

  private static Route.Fit fit(Goal goal, double probability) {
    if (probability >= PROBABLE && goal.foreign() == 0 && goal.topicIsSaid()) {
      return goal.unsaid() == 0 ? Route.Fit.WORD_FOR_WORD : Route.Fit.WHOLE;
    }
    long left = goal.unaccounted();
    boolean leavesTheVerb = Masks.has(left, 0);
    return !goal.isABareValue()
            && !leavesTheVerb
            && (Long.bitCount(left) <= 1 || probability >= PROBABLE)
        ? Route.Fit.ON_TOPIC
        : Route.Fit.LOOSE;
  }

  /** A step that may do more than lead on must have been named in full. */
  private boolean isAskedFor(AppMap.Edge tap) {
    LabelMatch name = query.match(tap.control());
    return tap.passage() == Passage.FREE
        || (name.isWhole()
            && !(map.isContent(tap.control()) && query.matcher().onlyResembles(name)));
  }

  /** On Ann's page, a word that nothing there says may be someone else's name. */
  private boolean mayBeForAnother(Goal goal) {
    return (goal.foreign() & ~goal.implied()) != 0
        && goal.path().prefixes().stream().anyMatch(step -> map.isPageOfContent(step.outline()));
  }

  /** The positive button of the "are you sure?" that a risky goal is known to open. */
  private @Nullable Control confirmButton(Goal goal) {
    return !goal.control().risky()
        ? null
        : map.edgesOf(goal.path(), goal.control()).stream()
            .map(edge -> map.outline(edge.to()))
            .filter(
                next ->
                    next.floats()
                        && !next.form()
                        && next.controls().stream().noneMatch(Control::isChoice))
            .flatMap(question -> question.controls().stream())
            .filter(button -> button.risky() && button.idName().equals("button1"))
            .findFirst()
            .orElse(null);
  }
}
