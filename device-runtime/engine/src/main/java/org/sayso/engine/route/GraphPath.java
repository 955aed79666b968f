package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;

/**
 * A path from the current screen to a place, as a linked list of its steps.
 *
 * @param by the tap that was last; null for the back key, and at the start
 * @param place -1 for a current screen that the map lacks
 * @param named the command's words on the labels that were tapped
 * @param guessed the last tap opened a folder that nobody named, so the next must be on a row that
 *     was named
 * @param cost 1 for each step, plus the negative log of its success rate
 */
record GraphPath(
    @Nullable GraphPath previous,
    AppMap.@Nullable Edge by,
    int place,
    Outline outline,
    long named,
    boolean guessed,
    double cost) {

  boolean visits(int other) {
    return place == other || (previous != null && previous.visits(other));
  }

  int length() {
    return previous == null ? 0 : previous.length() + 1;
  }

  /** The path to each place on the way, from the start to this one. */
  List<GraphPath> prefixes() {
    List<GraphPath> paths = previous == null ? new ArrayList<>() : previous.prefixes();
    paths.add(this);
    return paths;
  }

  List<AppMap.Edge> taps() {
    return prefixes().stream().map(GraphPath::by).filter(Objects::nonNull).collect(toList());
  }

  /** The last tap that did more than close a notice: the "Font size" that "Large" is a value of. */
  @Nullable Control opener() {
    if (by == null || previous == null) {
      return null;
    }
    return by.control().commits() ? previous.opener() : by.control();
  }

  List<Route.Leg> legs() {
    List<Route.Leg> legs = previous == null ? new ArrayList<>() : previous.legs();
    if (previous != null) {
      boolean needed = named != previous.named || (by != null && by.passage() != Passage.FREE);
      legs.add(new Route.Leg(by == null ? null : by.control(), outline, needed));
    }
    return legs;
  }
}
