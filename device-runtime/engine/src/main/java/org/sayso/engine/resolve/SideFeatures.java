package org.sayso.engine.resolve;

import java.util.List;
import java.util.Set;
import org.sayso.core.rank.Features;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Scene;

/** How well elements lie at the sides of the screen that were named: "at the top right". */
final class SideFeatures {
  /** Within this share of the screen, one element is as much at an edge as another. */
  private static final double EDGE = 0.06;

  /** What lies deeper than this is not at that side. */
  private static final double MAX_DEPTH = 0.5;

  private SideFeatures() {}

  /**
   * @param group names the features, as a side says less beside an ordinal or a landmark
   * @param rivals those readings that fit by name and kind
   */
  static void add(
      Scene scene,
      String group,
      Set<Term.Side> sides,
      List<Reading> readings,
      List<Reading> rivals) {
    if (sides.isEmpty()) {
      return;
    }
    var nearer = new NearerCount(rivals, rival -> distance(scene, rival.area(), sides));
    for (Reading reading : readings) {
      Features features = reading.place();
      for (Term.Side side : sides) {
        double depth = depth(scene, reading.area(), side, sides);
        String axis =
            side == Term.Side.MIDDLE ? ".middle" : side.isVertical() ? ".vertical" : ".horizontal";
        features
            .put(group + axis + ".depth", depth)
            .put(group + axis + ".log_depth", Math.log1p(depth / EDGE));
      }
      int inTheWay = nearer.than(distance(scene, reading.area(), sides) - EDGE / 2);
      String shape = group + (sides.size() > 1 ? ".corner" : ".edge");
      features
          .put(group + ".elsewhere", !holds(scene, reading.area(), sides))
          .put(shape + ".nearest_rival", inTheWay == 0 && nearer.counts(reading))
          .put(shape + ".rivals_nearer", Math.log1p(inTheWay));
    }
  }

  static boolean holds(Scene scene, Bounds area, Set<Term.Side> sides) {
    return sides.stream().allMatch(side -> depth(scene, area, side, sides) <= MAX_DEPTH);
  }

  /** From 0 at the edge or corner to about 1 across the screen. */
  static double distance(Scene scene, Bounds area, Set<Term.Side> sides) {
    double squares = 0;
    for (Term.Side side : sides) {
      squares += Math.pow(depth(scene, area, side, sides), 2);
    }
    return Math.sqrt(squares);
  }

  private static double depth(Scene scene, Bounds area, Term.Side side, Set<Term.Side> all) {
    Bounds screen = scene.bounds();
    double x = (area.centerX() - screen.left()) / (double) Math.max(1, screen.width());
    double y = (area.centerY() - screen.top()) / (double) Math.max(1, screen.height());
    return switch (side) {
      case TOP -> y;
      case BOTTOM -> 1 - y;
      case LEFT -> x;
      case RIGHT -> 1 - x;
      // In "top middle" it speaks of one axis only.
      case MIDDLE ->
          2
              * Math.hypot(
                  all.contains(Term.Side.LEFT) || all.contains(Term.Side.RIGHT) ? 0 : x - 0.5,
                  all.contains(Term.Side.TOP) || all.contains(Term.Side.BOTTOM) ? 0 : y - 0.5);
    };
  }
}
