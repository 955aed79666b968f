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
import org.sayso.engine.scene.Layout;
import org.sayso.engine.scene.UiElement;

/** Weighs things by where they are: beside a landmark, or at a side of the screen. */
final class Whereabouts {
  /** Being this much further off than the nearest rival halves a fit. In screen widths. */
  private static final double HALVING_DISTANCE = 0.05;

  /** Being out of line with the landmark counts this many times as much as being far from it. */
  private static final double OUT_OF_LINE = 3;

  private static final double NOT_IN_LINE = 0.45;

  private static final double ON_ANOTHER_LINE = 0.7;
  private static final double BESIDE_SLACK = 6;
  private static final double SIDE_SLACK = 3;

  /** Beside is mostly level with, and now and then above or below. */
  private static final double BESIDE_BUT_NOT_LEVEL = 0.3;

  /** Only things that fit this share as well as the best can push others back by being nearer. */
  private static final double RIVAL = 0.75;

  /** A side reaches this far into the screen, and fades from there. */
  private static final double SIDE_DEPTH = 0.27;

  /** Nothing is ruled out by its whereabouts, since people mix up left and right. */
  private static final double ELSEWHERE = 0.03;

  /** How well a thing lies where it should, and how far it is from the best possible spot. */
  private record Lie(double fit, double distance) {
    Lie times(double factor) {
      return new Lie(fit * factor, distance);
    }
  }

  private final Bounds screen;
  private final double unit;

  Whereabouts(Bounds screen) {
    this.screen = screen;
    unit = Math.max(1, Math.min(screen.width(), screen.height()));
  }

  /** With {@code counted}, all on that side are kept alike, so that they can be counted. */
  List<Fit> related(List<Fit> fits, Term.Relation relation, List<Fit> landmarks, boolean counted) {
    Map<UiElement, Fit> best = new LinkedHashMap<>();
    for (Fit landmark : landmarks) {
      for (Fit fit :
          weigh(fits, thing -> lie(thing, relation, landmark.thing(), counted), counted)) {
        var both =
            new Fit(
                fit.thing(),
                fit.score() * landmark.score(),
                fit.named() && landmark.named(),
                landmark.named());
        best.merge(fit.thing(), both, (a, b) -> a.score() >= b.score() ? a : b);
      }
    }
    return new ArrayList<>(best.values());
  }

  List<Fit> atSides(List<Fit> fits, Set<Term.Side> sides, boolean counted) {
    return weigh(fits, thing -> lie(thing.area(), sides), counted);
  }

  private static List<Fit> weigh(List<Fit> fits, Function<UiElement, Lie> lieOf, boolean counted) {
    List<Lie> lies = fits.stream().map(fit -> lieOf.apply(fit.thing())).collect(toList());
    double[] scores =
        IntStream.range(0, fits.size())
            .mapToDouble(at -> fits.get(at).score() * lies.get(at).fit)
            .toArray();
    double best = Arrays.stream(scores).max().orElse(0);
    double nearest =
        IntStream.range(0, fits.size())
            .filter(at -> scores[at] >= RIVAL * best)
            .mapToDouble(at -> lies.get(at).distance)
            .min()
            .orElse(0);
    List<Fit> weighed = new ArrayList<>();
    for (int at = 0; at < fits.size(); at++) {
      double further = counted ? 0 : Math.max(0, lies.get(at).distance - nearest);
      weighed.add(
          fits.get(at).times(lies.get(at).fit / (1 + Math.sqrt(further / HALVING_DISTANCE))));
    }
    return weighed;
  }

  private Lie lie(UiElement thing, Term.Relation relation, UiElement landmark, boolean counted) {
    Bounds a = thing.area();
    Bounds from = landmark.area();
    if (thing == landmark || landmark.node().isWithin(thing.node())) {
      return new Lie(0, 0);
    }
    double across = Layout.gapAcross(a, from) / unit;
    double down = Layout.gapDown(a, from) / unit;
    double offCenterAcross = Math.abs(a.centerX() - from.centerX()) / unit;
    double offCenterDown = Math.abs(a.centerY() - from.centerY()) / unit;
    // A label's box often runs on under its neighbour, so edges can't tell the sides apart.
    boolean left =
        a.centerX() < from.centerX()
            && a.right() < from.right()
            && offCenterAcross > offCenterDown / 2;
    boolean right =
        a.centerX() > from.centerX()
            && a.left() > from.left()
            && offCenterAcross > offCenterDown / 2;
    boolean above = a.centerY() < from.top();
    boolean below = a.centerY() > from.bottom();
    boolean level = Math.min(a.bottom(), from.bottom()) > Math.max(a.top(), from.top());
    var sideways =
        new Lie(
            level ? 1 : NOT_IN_LINE / (1 + down / HALVING_DISTANCE),
            across + OUT_OF_LINE * down + offCenterDown / 2);
    var upright =
        new Lie(
            across == 0 || counted
                ? 1
                : NOT_IN_LINE + (1 - NOT_IN_LINE) / (1 + across / HALVING_DISTANCE),
            down + across + offCenterAcross / 20);
    var elsewhere = new Lie(ELSEWHERE, across + down);
    return switch (relation) {
      case LEFT -> left ? sideways : elsewhere;
      case RIGHT -> right ? sideways : elsewhere;
      case ABOVE -> above ? upright : elsewhere;
      case BELOW -> below ? upright : elsewhere;
      case BEFORE -> level && left ? sideways : above ? upright.times(ON_ANOTHER_LINE) : elsewhere;
      case AFTER -> level && right ? sideways : below ? upright.times(ON_ANOTHER_LINE) : elsewhere;
      // With a neighbour on each side, being the nearer one says little.
      case BESIDE ->
          level && (left || right)
              ? new Lie(1, sideways.distance / BESIDE_SLACK)
              : new Lie(BESIDE_BUT_NOT_LEVEL / (1 + down / HALVING_DISTANCE), across + down);
    };
  }

  private Lie lie(Bounds area, Set<Term.Side> sides) {
    double x = (area.centerX() - screen.left()) / (double) Math.max(1, screen.width());
    double y = (area.centerY() - screen.top()) / (double) Math.max(1, screen.height());
    boolean upright = sides.contains(Term.Side.TOP) || sides.contains(Term.Side.BOTTOM);
    boolean sideways = sides.contains(Term.Side.LEFT) || sides.contains(Term.Side.RIGHT);
    double fit = 1;
    double distance = 0;
    for (Term.Side side : sides) {
      double depth =
          switch (side) {
            case TOP -> y;
            case BOTTOM -> 1 - y;
            case LEFT -> x;
            case RIGHT -> 1 - x;
            case MIDDLE -> Math.hypot(sideways ? 0 : x - 0.5, upright ? 0 : y - 0.5);
          };
      fit *= Math.max(ELSEWHERE, Math.min(1, 1 - 2 * (depth - SIDE_DEPTH)));
      distance += depth * depth;
    }
    // Several things are "at the top" or "in the corner", so small differences there mean little.
    return new Lie(fit, (sides.size() > 1 ? Math.sqrt(distance) : distance) / SIDE_SLACK);
  }
}
