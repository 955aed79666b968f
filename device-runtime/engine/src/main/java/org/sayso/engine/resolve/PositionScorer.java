package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.UiElement;

/** Scores candidates by position: beside a landmark, or at a side of the screen. */
final class PositionScorer {
  /** Being this much further off than the nearest rival halves a fit. In screen widths. */
  private static final double HALVING_DISTANCE = 0.05;

  /** Being out of line with the landmark counts this many times as much as being far from it. */
  private static final double OFF_AXIS_WEIGHT = 3;

  private static final double NOT_ALIGNED = 0.45;

  private static final double ON_ANOTHER_LINE = 0.7;
  private static final double BESIDE_TOLERANCE = 6;
  private static final double SIDE_TOLERANCE = 3;

  /** Beside is mostly level with, and now and then above or below. */
  private static final double BESIDE_BUT_NOT_LEVEL = 0.3;

  /** Only elements that fit this share as well as the best can push others back by being nearer. */
  private static final double MIN_RIVAL_SHARE = 0.75;

  /** A side reaches this far into the screen, and fades from there. */
  private static final double SIDE_DEPTH = 0.27;

  /** Nothing is ruled out by its position, since people mix up left and right. */
  private static final double ELSEWHERE = 0.03;

  /** How well an element lies where it should, and how far it is from the best possible spot. */
  private record SpatialFit(double fit, double distance) {
    SpatialFit times(double factor) {
      return new SpatialFit(fit * factor, distance);
    }
  }

  private final Bounds screen;
  private final double unit;

  PositionScorer(Bounds screen) {
    this.screen = screen;
    unit = Math.max(1, Math.min(screen.width(), screen.height()));
  }

  /** With {@code counted}, all on that side are kept alike, so that they can be counted. */
  List<Candidate> nearLandmarks(
      List<Candidate> candidates,
      Term.Relation relation,
      List<Candidate> landmarks,
      boolean counted) {
    Map<UiElement, Candidate> best = new LinkedHashMap<>();
    for (Candidate landmark : landmarks) {
      for (Candidate candidate :
          rescore(
              candidates,
              element -> spatialFit(element, relation, landmark.element(), counted),
              counted)) {
        var both =
            new Candidate(
                candidate.element(),
                candidate.score() * landmark.score(),
                candidate.nameMatched() && landmark.nameMatched(),
                landmark.nameMatched());
        best.merge(candidate.element(), both, (a, b) -> a.score() >= b.score() ? a : b);
      }
    }
    return new ArrayList<>(best.values());
  }

  List<Candidate> atSides(List<Candidate> candidates, Set<Term.Side> sides, boolean counted) {
    return rescore(candidates, element -> spatialFit(element.area(), sides), counted);
  }

  private static List<Candidate> rescore(
      List<Candidate> candidates, Function<UiElement, SpatialFit> fitOf, boolean counted) {
    List<SpatialFit> fits =
        candidates.stream().map(candidate -> fitOf.apply(candidate.element())).collect(toList());
    double[] scores =
        IntStream.range(0, candidates.size())
            .mapToDouble(at -> candidates.get(at).score() * fits.get(at).fit)
            .toArray();
    double best = Arrays.stream(scores).max().orElse(0);
    double nearest =
        IntStream.range(0, candidates.size())
            .filter(at -> scores[at] >= MIN_RIVAL_SHARE * best)
            .mapToDouble(at -> fits.get(at).distance)
            .min()
            .orElse(0);
    List<Candidate> rescored = new ArrayList<>();
    for (int at = 0; at < candidates.size(); at++) {
      double further = counted ? 0 : Math.max(0, fits.get(at).distance - nearest);
      rescored.add(
          candidates.get(at).times(fits.get(at).fit / (1 + Math.sqrt(further / HALVING_DISTANCE))));
    }
    return rescored;
  }

  private SpatialFit spatialFit(
      UiElement element, Term.Relation relation, UiElement landmark, boolean counted) {
    Bounds a = element.area();
    Bounds from = landmark.area();
    if (element == landmark || landmark.node().isWithin(element.node())) {
      return new SpatialFit(0, 0);
    }
    double gapX = a.gapAcross(from) / unit;
    double gapY = a.gapDown(from) / unit;
    double offsetX = Math.abs(a.centerX() - from.centerX()) / unit;
    double offsetY = Math.abs(a.centerY() - from.centerY()) / unit;
    // A label's box often runs on under its neighbour, so edges can't tell the sides apart.
    boolean left =
        a.centerX() < from.centerX() && a.right() < from.right() && offsetX > offsetY / 2;
    boolean right = a.centerX() > from.centerX() && a.left() > from.left() && offsetX > offsetY / 2;
    boolean above = a.centerY() < from.top();
    boolean below = a.centerY() > from.bottom();
    boolean level = Math.min(a.bottom(), from.bottom()) > Math.max(a.top(), from.top());
    var horizontal =
        new SpatialFit(
            level ? 1 : NOT_ALIGNED / (1 + gapY / HALVING_DISTANCE),
            gapX + OFF_AXIS_WEIGHT * gapY + offsetY / 2);
    var vertical =
        new SpatialFit(
            gapX == 0 || counted
                ? 1
                : NOT_ALIGNED + (1 - NOT_ALIGNED) / (1 + gapX / HALVING_DISTANCE),
            gapY + gapX + offsetX / 20);
    var elsewhere = new SpatialFit(ELSEWHERE, gapX + gapY);
    return switch (relation) {
      case LEFT -> left ? horizontal : elsewhere;
      case RIGHT -> right ? horizontal : elsewhere;
      case ABOVE -> above ? vertical : elsewhere;
      case BELOW -> below ? vertical : elsewhere;
      case BEFORE ->
          level && left ? horizontal : above ? vertical.times(ON_ANOTHER_LINE) : elsewhere;
      case AFTER ->
          level && right ? horizontal : below ? vertical.times(ON_ANOTHER_LINE) : elsewhere;
      // With a neighbour on each side, being the nearer one says little.
      case BESIDE ->
          level && (left || right)
              ? new SpatialFit(1, horizontal.distance / BESIDE_TOLERANCE)
              : new SpatialFit(BESIDE_BUT_NOT_LEVEL / (1 + gapY / HALVING_DISTANCE), gapX + gapY);
    };
  }

  private SpatialFit spatialFit(Bounds area, Set<Term.Side> sides) {
    double x = (area.centerX() - screen.left()) / (double) Math.max(1, screen.width());
    double y = (area.centerY() - screen.top()) / (double) Math.max(1, screen.height());
    boolean vertical = sides.contains(Term.Side.TOP) || sides.contains(Term.Side.BOTTOM);
    boolean horizontal = sides.contains(Term.Side.LEFT) || sides.contains(Term.Side.RIGHT);
    double fit = 1;
    double distance = 0;
    for (Term.Side side : sides) {
      double depth =
          switch (side) {
            case TOP -> y;
            case BOTTOM -> 1 - y;
            case LEFT -> x;
            case RIGHT -> 1 - x;
            case MIDDLE -> Math.hypot(horizontal ? 0 : x - 0.5, vertical ? 0 : y - 0.5);
          };
      fit *= Math.max(ELSEWHERE, Math.min(1, 1 - 2 * (depth - SIDE_DEPTH)));
      distance += depth * depth;
    }
    // Several elements are "at the top" or "in the corner", so small differences there mean little.
    return new SpatialFit(
        fit, (sides.size() > 1 ? Math.sqrt(distance) : distance) / SIDE_TOLERANCE);
  }
}
