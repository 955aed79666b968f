package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Outline;
import org.sayso.engine.route.RouteQuery.LabelMatch;

/**
 * Multi-label Dijkstra over the app's graph. It keeps several paths to a place, since a longer one
 * may pass labels that account for more of the query. A path is dominated, and dropped, if a
 * cheaper one accounts for all the same words.
 */
final class PathSearch {
  /** Deeper than any menu that people put up with. */
  private static final int MAX_LEGS = 8;

  private static final int MAX_PATHS_TO_A_PLACE = 6;

  /** A label on the way gives context once half of it was said. */
  private static final double MIN_CONTEXT_SHARE = 0.45;

  /**
   * A person, a file or a button that may do something is tapped on the way only if it was named.
   */
  private static final double MIN_NAMED_SHARE = 0.75;

  /** Going back loses the user's place, so going on is preferred. */
  private static final double BACK_COST = 2;

  private final AppMap map;
  private final Function<Control, LabelMatch> matches;
  private final Set<String> avoided;
  private final Map<Integer, List<GraphPath>> settled = new LinkedHashMap<>();
  private final PriorityQueue<GraphPath> open =
      new PriorityQueue<>(Comparator.comparingDouble(GraphPath::cost));

  private PathSearch(AppMap map, Function<Control, LabelMatch> matches, Set<String> avoided) {
    this.map = map;
    this.matches = matches;
    this.avoided = avoided;
  }

  /** {@code avoided} holds the keys of controls not to tap, and "" for the back key. */
  static List<GraphPath> from(
      Outline live, AppMap map, Function<Control, LabelMatch> matches, Set<String> avoided) {
    int place = map.find(live).orElse(-1);
    var start =
        new GraphPath(
            null, null, place, place < 0 ? live : map.outline(place).updatedBy(live), 0, 0);
    var search = new PathSearch(map, matches, avoided);
    search.open.add(start);
    search.run();
    search.goBack(start);
    return search.settled.values().stream().flatMap(List::stream).collect(toList());
  }

  /** Only to pages that can't be reached by going on, so never back out of the app's first. */
  private void goBack(GraphPath from) {
    if (avoided.contains("") || from.outline().form()) {
      return;
    }
    List<GraphPath> backs = new ArrayList<>();
    for (int page :
        map.pagesBeneath(from.place() >= 0 ? from.place() : map.lookAlike(from.outline()))) {
      if (!settled.containsKey(page)) {
        backs.add(new GraphPath(from, null, page, map.outline(page), 0, from.cost() + BACK_COST));
      }
    }
    open.addAll(backs);
    run();
    backs.forEach(this::goBack);
  }

  private void run() {
    while (!open.isEmpty()) {
      GraphPath path = open.remove();
      if (isDominated(path.place(), path.named())) {
        continue;
      }
      settled.computeIfAbsent(path.place(), unused -> new ArrayList<>()).add(path);
      if (path.length() < MAX_LEGS) {
        (path.previous() == null
                ? map.edgesFrom(path.outline(), path.place())
                : map.edgesFrom(path.place()))
            .forEach(edge -> follow(path, edge));
      }
    }
  }

  private void follow(GraphPath path, AppMap.Edge edge) {
    LabelMatch match = matches.apply(edge.control());
    boolean allowed =
        edge.effect() == Effect.MOVES
            || (edge.effect() == Effect.UNKNOWN && match.share() >= MIN_NAMED_SHARE);
    long named = path.named() | (match.share() >= MIN_CONTEXT_SHARE ? match.words() : 0);
    if (allowed
        && !switchesTabNeedlessly(path, edge.control(), named)
        && !avoided.contains(edge.control().key())
        && !isDominated(edge.to(), named)
        && !path.visits(edge.to())) {
      open.add(
          new GraphPath(
              path,
              edge.control(),
              edge.to(),
              map.outline(edge.to()),
              named,
              path.cost() + 1 - Math.log(edge.reliability())));
    }
  }

  /** The toolbar is the same on every tab, so only a button that was named needs the right one. */
  private static boolean switchesTabNeedlessly(GraphPath path, Control next, long named) {
    GraphPath before = path.previous();
    Control by = path.by();
    return before != null
        && by != null
        && by.kind() == Control.Kind.TAB
        && named == path.named()
        && !next.scrolls()
        && before.outline().control(next.key()).isPresent();
  }

  private boolean isDominated(int place, long named) {
    List<GraphPath> known = settled.getOrDefault(place, List.of());
    return known.size() >= MAX_PATHS_TO_A_PLACE
        || known.stream().anyMatch(cheaper -> (named & ~cheaper.named()) == 0);
  }
}
