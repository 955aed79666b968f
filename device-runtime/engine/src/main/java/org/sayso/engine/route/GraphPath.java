package org.sayso.engine.route;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;

/**
 * A path from the current screen to a place, as a linked list of its steps.
 *
 * @param place -1 for a current screen that the map lacks
 * @param by the control that was tapped last; null for the back key, and at the start
 * @param named the query's words on the labels that were tapped
 * @param cost 1 for each step, plus the negative log of its success rate
 */
record GraphPath(
    @Nullable GraphPath previous,
    @Nullable Control by,
    int place,
    Outline outline,
    long named,
    double cost) {
  boolean visits(int other) {
    return place == other || (previous != null && previous.visits(other));
  }

  int length() {
    return previous == null ? 0 : previous.length() + 1;
  }

  List<Route.Leg> legs() {
    List<Route.Leg> legs = previous == null ? new ArrayList<>() : previous.legs();
    if (previous != null) {
      legs.add(new Route.Leg(by, outline, named != previous.named));
    }
    return legs;
  }
}
