package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;

/**
 * Multi-label Dijkstra over the app's graph. It keeps several paths to a place, since a longer one
 * may pass labels that account for more of the command. A path is dominated, and dropped, if a
 * cheaper one accounts for all the same words.
 */
final class PathSearch {
  /** Deeper than any menu that people put up with. */
  private static final int MAX_LEGS = 8;

  private static final int MAX_PATHS_TO_A_PLACE = 6;

  /** Going back loses the user's place, so going on is preferred. */
  private static final double BACK_COST = 2;

  /** A way that needs no question is worth two more steps. */
  private static final double UNPROVEN_COST = 2;

  /**
   * Settings may share a dialog of options, so there the row that opened it is part of where one
   * is.
   */
  private record Stop(int place, @Nullable Control opener, boolean guessed) {
    static Stop of(GraphPath path) {
      Outline outline = path.outline();
      return new Stop(
          path.place(),
          outline.floats() && outline.offersChoices() ? path.opener() : null,
          path.guessed());
    }
  }

  private final AppMap map;
  private final ToLongFunction<Control> naming;
  private final Predicate<Control> avoided;
  private final boolean mayAsk;
  private final Map<Stop, List<GraphPath>> settled = new LinkedHashMap<>();
  private final Set<Integer> reached = new HashSet<>();
  private final PriorityQueue<GraphPath> open =
      new PriorityQueue<>(Comparator.comparingDouble(GraphPath::cost));

  private PathSearch(
      AppMap map, ToLongFunction<Control> naming, Predicate<Control> avoided, boolean mayAsk) {
    this.map = map;
    this.naming = naming;
    this.avoided = avoided;
    this.mayAsk = mayAsk;
  }

  /** {@code naming} gives the words that name a control, and 0 if it wasn't named. */
  static List<GraphPath> toOffer(Outline live, AppMap map, ToLongFunction<Control> naming) {
    return new PathSearch(map, naming, control -> false, true).from(live, true);
  }

  /**
   * Only paths that need no question. {@code avoided} holds the keys of controls not to tap, and ""
   * for the back key.
   */
  static List<GraphPath> toTake(
      Outline live, AppMap map, ToLongFunction<Control> naming, Set<String> avoided) {
    return new PathSearch(map, naming, control -> avoided.contains(control.key()), false)
        .from(live, !avoided.contains(""));
  }

  private List<GraphPath> from(Outline live, boolean mayGoBack) {
    int place = map.find(live).orElse(-1);
    var start =
        new GraphPath(
            null, null, place, place < 0 ? live : map.outline(place).updatedBy(live), 0, false, 0);
    open.add(start);
    run();
    if (mayGoBack) {
      goBack(start);
    }
    return settled.values().stream().flatMap(List::stream).collect(toList());
  }

  /** Only to pages that can't be reached by going on, so never back out of the app's first. */
  private void goBack(GraphPath from) {
    if (from.outline().form()) {
      return;
    }
    List<GraphPath> backs = new ArrayList<>();
    for (int page :
        map.pagesBeneath(from.place() >= 0 ? from.place() : map.lookAlike(from.outline()))) {
      if (!reached.contains(page)) {
        backs.add(
            new GraphPath(from, null, page, map.outline(page), 0, false, from.cost() + BACK_COST));
      }
    }
    open.addAll(backs);
    run();
    backs.forEach(this::goBack);
  }

  private void run() {
    while (!open.isEmpty()) {
      GraphPath path = open.remove();
      if (isDominated(path)) {
        continue;
      }
      settled.computeIfAbsent(Stop.of(path), unused -> new ArrayList<>()).add(path);
      if (!path.guessed()) {
        reached.add(path.place());
      }
      if (path.length() < MAX_LEGS) {
        map.edgesFrom(path).forEach(edge -> follow(path, edge));
      }
    }
  }

  private void follow(GraphPath path, AppMap.Edge edge) {
    Control control = edge.control();
    long words = naming.applyAsLong(control);
    boolean isNamedRow = words != 0 && map.isContent(control);
    boolean guesses =
        mayAsk && words == 0 && map.isContent(control) && edge.passage() == Passage.IF_NAMED;
    boolean allowed =
        switch (edge.passage()) {
          case FREE -> true;
          case UNPROVEN -> words != 0 || mayAsk;
          case IF_NAMED -> words != 0 || guesses;
          case NEVER -> false;
        };
    if (!allowed
        || (path.guessed() && !isNamedRow)
        || switchesTabNeedlessly(path, control, words)
        || avoided.test(control)
        || path.visits(edge.to())) {
      return;
    }
    double cost =
        1
            - Math.log(edge.reliability())
            + (words == 0 && edge.passage() != Passage.FREE ? UNPROVEN_COST : 0);
    var longer =
        new GraphPath(
            path,
            edge,
            edge.to(),
            map.outline(edge.to()),
            path.named() | words,
            guesses,
            path.cost() + cost);
    if (!isDominated(longer)) {
      open.add(longer);
    }
  }

  /** The toolbar is the same on every tab, so only a button that was named needs the right one. */
  private static boolean switchesTabNeedlessly(GraphPath path, Control next, long words) {
    GraphPath before = path.previous();
    AppMap.Edge by = path.by();
    return before != null
        && by != null
        && by.control().kind() == Control.Kind.TAB
        && Masks.isWithin(words, path.named())
        && !next.scrolls()
        && before.outline().control(next.key()).isPresent();
  }

  private boolean isDominated(GraphPath path) {
    List<GraphPath> known = settled.getOrDefault(Stop.of(path), List.of());
    return known.size() >= MAX_PATHS_TO_A_PLACE
        || known.stream().anyMatch(cheaper -> Masks.isWithin(path.named(), cheaper.named()));
  }
}
