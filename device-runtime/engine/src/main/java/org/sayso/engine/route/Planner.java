package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.rank.Weights;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/**
 * Finds the route to what a command names: a {@link Shortlist} of goals is ranked by fitted
 * weights, and the likeliest becomes a route. The last app's labels are cached.
 */
public final class Planner {
  /** After a plain command, a long shot is of more use than "nothing matches". */
  private static final double WORTH_OFFERING_TO_A_COMMAND = 0.15;

  /** The more so if the command has a word of it. */
  private static final double WORTH_OFFERING_BY_NAME = 0.05;

  /** Other words may be talk in the room, which a question would interrupt. */
  private static final double WORTH_OFFERING = 0.3;

  /** A second goal is offered if it is at least this likely, compared with the first. */
  private static final double CLOSE = 0.4;

  private final RouteVocabulary vocabulary;
  private final Supplier<Weights> weights;
  private @Nullable LabelCache labels;

  public Planner(Language language) {
    this(language, language::vectors);
  }

  /** The vectors are read when the first route is planned. */
  public Planner(Language language, Supplier<WordVectors> vectors) {
    vocabulary = new RouteVocabulary(language, vectors);
    weights = Suppliers.memoize(() -> Weights.load(Planner.class, weightsFile(vectors.get())))::get;
  }

  /** Without word vectors, a word that matches nothing says less, so there are weights for that. */
  public static String weightsFile(WordVectors vectors) {
    return vectors.isEmpty()
        ? "goal-weights-without-vectors.properties"
        : "goal-weights.properties";
  }

  /**
   * The best route, if any is likely enough to be offered.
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
    List<String> captions = new ArrayList<>(live.captions());
    Set<String> excluded = new HashSet<>(missing);
    for (Control control : tapped) {
      captions.add(control.label());
      excluded.add(control.key());
    }
    return choose(shortlist(said.source(), packageName, live.outline(), captions, map, excluded));
  }

  /** {@code excluded} holds the keys of controls that are no goals. */
  public Shortlist shortlist(
      String said,
      String packageName,
      Outline here,
      List<String> captions,
      AppMap map,
      Set<String> excluded) {
    if (labels == null || !labels.isFor(map)) {
      labels = new LabelCache(vocabulary, map, labels);
    }
    var query = new RouteQuery(said, packageName, vocabulary, labels);
    List<LabelMatch> shown =
        captions.stream().map(caption -> query.match(vocabulary.read(caption))).collect(toList());
    return new Shortlist(
        query, map, labels, here, shown, control -> excluded.contains(control.key()));
  }

  /** The route to the likeliest goal, with that to the next if it is worth offering too. */
  public Optional<Route> choose(Shortlist shortlist) {
    List<Goal> goals = shortlist.goals();
    double[] likely = probabilities(shortlist);
    // Options that are picked together are one goal, whichever of them it was found by.
    Map<List<Control>, Double> chances = new HashMap<>();
    for (int at = 0; at < goals.size(); at++) {
      chances.merge(goals.get(at).taps(), likely[at], Double::sum);
    }
    List<Goal> ranked =
        IntStream.range(0, goals.size())
            .boxed()
            .sorted(Comparator.comparingDouble(at -> -likely[at]))
            .map(goals::get)
            .collect(toList());
    ToDoubleFunction<Goal> chance = goal -> chances.getOrDefault(goal.taps(), 0.0);
    if (ranked.isEmpty()
        || chance.applyAsDouble(ranked.get(0)) < leastChance(ranked.get(0), shortlist.query)) {
      return Optional.empty();
    }
    Goal best = ranked.get(0);
    var maker = new RouteMaker(shortlist.query, shortlist.map, vocabulary);
    // A stop on the way to the best goal is no other choice.
    Optional<Route> runnerUp =
        ranked.stream()
            .filter(other -> !best.taps().containsAll(other.taps()))
            .findFirst()
            .filter(other -> chance.applyAsDouble(other) >= CLOSE * chance.applyAsDouble(best))
            .flatMap(other -> maker.routeTo(other, chance.applyAsDouble(other)));
    return maker
        .routeTo(best, chance.applyAsDouble(best))
        .map(route -> route.or(runnerUp.orElse(null)));
  }

  /** Once the likeliest goal's own labels were said, one that only means the same is no rival. */
  private double[] probabilities(Shortlist shortlist) {
    List<Goal> goals = shortlist.goals();
    double[] scores = shortlist.features().stream().mapToDouble(weights.get()::score).toArray();
    boolean bestIsQuoted =
        IntStream.range(0, goals.size())
            .boxed()
            .max(Comparator.comparingDouble(at -> scores[at]))
            .filter(at -> goals.get(at).isQuoted())
            .isPresent();
    for (int at = 0; bestIsQuoted && at < goals.size(); at++) {
      if (goals.get(at).needsASynonym()) {
        scores[at] = Double.NEGATIVE_INFINITY;
      }
    }
    return Weights.softmax(scores);
  }

  private static double leastChance(Goal goal, RouteQuery query) {
    if (!query.isImperative() || goal.control().risky()) {
      return WORTH_OFFERING;
    }
    return (goal.name().saying() & query.mattering()) != 0
        ? WORTH_OFFERING_BY_NAME
        : WORTH_OFFERING_TO_A_COMMAND;
  }

  /**
   * Another way to a screen, by steps that only lead on, and those of {@code named} that the user
   * asked for. It taps no control whose key is {@code avoided}; "" stands for the back key.
   */
  public static Optional<List<Route.Leg>> reach(
      Predicate<Outline> end, Outline live, AppMap map, Set<String> named, Set<String> avoided) {
    List<String> keys = new ArrayList<>(named);
    return PathSearch.toTake(
            live,
            map,
            control -> named.contains(control.key()) ? 1L << keys.indexOf(control.key()) : 0,
            avoided)
        .stream()
        .filter(path -> path.named() == Masks.range(0, keys.size()) && end.test(path.outline()))
        .min(Comparator.comparingDouble(GraphPath::cost))
        .map(GraphPath::legs);
  }
}
