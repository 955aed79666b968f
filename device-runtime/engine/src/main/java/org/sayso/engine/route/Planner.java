package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.route.RouteQuery.LabelMatch;

/**
 * Finds the route to what a command names: {@link PathSearch} lists the paths through the app, and
 * {@link GoalRanker} scores the controls at their ends. The last app's labels are cached.
 */
public final class Planner {
  /** Below this share of the command, a route is not even offered. */
  private static final double MIN_COVERAGE_TO_OFFER = 0.45;

  /** From this share of the command and of the target's label on, the route is taken unasked. */
  private static final double SURE_COVERAGE = 0.6;

  private static final double SURE_SHARE = 0.45;

  /** A switch's label is often a sentence, of which people say the gist. */
  private static final double SURE_SWITCH_SHARE = 0.55;

  /** An option or an action needs more of its label said, and a risky one more of the command. */
  private static final double STRICT_SHARE = 0.7;

  /** Another target that scores within this of the best leaves a doubt. */
  private static final double RIVAL_MARGIN = 0.1;

  private final RouteVocabulary vocabulary;
  private @Nullable AppMap lastMap;
  private @Nullable LabelCache labels;

  public Planner(Language language) {
    vocabulary = new RouteVocabulary(language);
  }

  /**
   * The best route, if any fits well enough to be offered.
   *
   * @param tapped what this command has tapped already
   * @param missing the keys of targets that turned out not to be there
   */
  public Optional<Route> plan(
      Words said,
      String packageName,
      OutlineReader live,
      AppMap map,
      List<Control> tapped,
      Set<String> missing) {
    if (map.isEmpty() || said.size() > RouteQuery.MAX_WORDS) {
      return Optional.empty();
    }
    if (labels == null || map != lastMap) {
      labels = new LabelCache(vocabulary, map);
      lastMap = map;
    }
    var query = new RouteQuery(said.source(), packageName, vocabulary, labels.stems());
    var goals =
        new GoalRanker(
            query,
            labels,
            map,
            Stream.concat(live.captions().stream(), tapped.stream().map(Control::label))
                .collect(toList()));
    List<GoalRanker.Goal> ranked =
        goals.rank(PathSearch.from(live.outline(), map, goals::match, Set.of()));
    ranked.removeIf(
        goal ->
            missing.contains(goal.last().key())
                || tapped.stream().anyMatch(control -> control.key().equals(goal.last().key())));
    if (ranked.isEmpty() || !ranked.get(0).desiredState().isPresent()) {
      return Optional.empty();
    }
    GoalRanker.Goal best = ranked.get(0);
    boolean hasRival =
        ranked.stream()
            .anyMatch(
                other -> other.score() > best.score() - RIVAL_MARGIN && isRival(other, best, map));
    Control goal = best.last();
    boolean moves = Effect.of(goal, best.path().outline()) == Effect.MOVES;
    boolean fits =
        best.coverage() >= SURE_COVERAGE
            && best.share()
                >= (moves
                    ? SURE_SHARE
                    : goal.kind() == Control.Kind.SWITCH ? SURE_SWITCH_SHARE : STRICT_SHARE);
    // Setting "Time format" by its name formats nothing.
    boolean risky =
        best.targets().stream().anyMatch(Control::risky)
            && !(goal.isChoice() && best.share() >= STRICT_SHARE);
    return best.coverage() < (risky ? STRICT_SHARE : MIN_COVERAGE_TO_OFFER)
        ? Optional.empty()
        : Optional.of(
            new Route(
                best.path().legs(),
                best.targets(),
                best.desiredState().get(),
                confirmButton(best, map),
                fits && !hasRival && !goals.isDoubtful(best),
                best.coverage() == 1 && best.share() >= SURE_SHARE,
                risky,
                query.leftOver(best.accounted())));
  }

  /** One label is two targets if other rows lead to it: "Light" under Theme and under Icons. */
  private static boolean isRival(GoalRanker.Goal other, GoalRanker.Goal best, AppMap map) {
    if (!other.last().label().equalsIgnoreCase(best.last().label())) {
      return true;
    }
    if (other.path().place() == best.path().place()) {
      return !other.last().key().equals(best.last().key())
          && other.last().kind() == best.last().kind();
    }
    return (best.last().isChoice() || map.isContent(best.last()))
        && !other.path().outline().resembles(best.path().outline());
  }

  /** The positive button of the "are you sure?" that a risky goal is known to open. */
  private static @Nullable Control confirmButton(GoalRanker.Goal goal, AppMap map) {
    return !goal.last().risky()
        ? null
        : map.edgesFrom(goal.path().outline(), goal.path().place()).stream()
            .filter(edge -> edge.control().key().equals(goal.last().key()))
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

  /**
   * Another way to a screen, by steps that only move, and those of {@code named} that the user
   * asked for. It taps no control whose key is {@code avoided}; "" stands for the back key.
   */
  public static Optional<List<Route.Leg>> reach(
      Predicate<Outline> end, Outline live, AppMap map, Set<String> named, Set<String> avoided) {
    List<String> keys = new ArrayList<>(named);
    long all = (1L << keys.size()) - 1;
    return PathSearch.from(
            live,
            map,
            control ->
                named.contains(control.key())
                    ? new LabelMatch(1L << keys.indexOf(control.key()), 1, 0)
                    : LabelMatch.NONE,
            avoided)
        .stream()
        .filter(path -> path.named() == all && end.test(path.outline()))
        .min(Comparator.comparingDouble(GraphPath::cost))
        .map(GraphPath::legs);
  }
}
