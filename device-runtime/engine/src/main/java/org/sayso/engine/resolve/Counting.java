package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.screen.View;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Layout;
import org.sayso.engine.scene.UiElement;

/**
 * Picks "the third" of some things. People count all that fit, or only those that look alike, so
 * each way of counting gets a vote, and the pick is sure only if the ways agree.
 */
final class Counting {
  /** Things that fit this share as well as the best are counted. */
  private static final double COUNTED = 0.6;

  private static final double ALL_THAT_FIT_BEST = 0.9;

  /** What is left for the things that were not picked, so that they can still be offered. */
  private static final double NOT_PICKED = 0.14;

  /** The neighbours of a pick come next, since a miscount is mostly by one. */
  private static final double MISCOUNTED = 0.3;

  private Counting() {}

  static List<Fit> pick(List<Fit> fits, Description description) {
    double best = fits.stream().mapToDouble(Fit::score).max().orElse(0);
    Map<UiElement, Fit> counted = new LinkedHashMap<>();
    for (Fit fit : fits) {
      if (fit.score() > 0
          && fit.score() >= COUNTED * best
          && counted.keySet().stream().noneMatch(other -> repeats(fit.thing(), other))) {
        counted.put(fit.thing(), fit);
      }
    }
    List<List<Fit>> ways = new ArrayList<>(alike(counted.values()));
    ways.add(
        counted.values().stream()
            .filter(fit -> fit.score() >= ALL_THAT_FIT_BEST * best)
            .collect(toList()));
    double mostRoom = ways.stream().mapToDouble(Counting::room).max().orElse(1);
    Map<UiElement, Double> votes = new HashMap<>();
    for (List<Fit> way : ways) {
      // What takes up the screen is what people count.
      double weight =
          way.stream().mapToDouble(Fit::score).average().orElse(0)
              / best
              * Math.pow(room(way) / mostRoom, 0.25);
      List<UiElement> things = way.stream().map(Fit::thing).collect(toList());
      for (int slip = -1; slip <= 1; slip++) {
        double vote = slip == 0 ? weight : weight * MISCOUNTED;
        nth(things, description, slip).ifPresent(thing -> votes.merge(thing, vote, Math::max));
      }
    }
    return fits.stream()
        .map(fit -> fit.times(Math.max(NOT_PICKED, votes.getOrDefault(fit.thing(), 0.0))))
        .collect(toList());
  }

  /** A row and the text in it are one item, and so are two views in one place. */
  private static boolean repeats(UiElement thing, UiElement other) {
    return Layout.coincide(thing.area(), other.area())
        || (other.isControl() && other.node().equals(thing.control()));
  }

  private static Collection<List<Fit>> alike(Collection<Fit> fits) {
    Map<List<Object>, List<Fit>> groups = new LinkedHashMap<>();
    for (Fit fit : fits) {
      View view = fit.thing().node().view();
      groups
          .computeIfAbsent(
              List.of(view.className(), view.bounds().width() / 16), unused -> new ArrayList<>())
          .add(fit);
    }
    groups.values().removeIf(group -> group.size() < 2);
    return groups.values();
  }

  private static double room(List<Fit> way) {
    return 1 + way.stream().mapToDouble(fit -> fit.thing().area().area()).sum();
  }

  private static Optional<UiElement> nth(
      List<UiElement> things, Description description, int slip) {
    List<List<UiElement>> lines = Layout.lines(things);
    Set<Term.Side> from = description.countFrom();
    if (from.contains(Term.Side.BOTTOM) || description.relation() == Term.Relation.ABOVE) {
      Collections.reverse(lines);
    }
    if (from.contains(Term.Side.RIGHT) || description.relation() == Term.Relation.LEFT) {
      lines.forEach(Collections::reverse);
    }
    if (description.row() == 0) {
      return nth(lines.stream().flatMap(List::stream).collect(toList()), description.place(), slip);
    }
    return nth(lines, description.row(), slip)
        .flatMap(
            line ->
                description.place() == 0 && line.size() > 1
                    ? Optional.empty()
                    : nth(line, description.place() == 0 ? 1 : description.place(), 0));
  }

  private static <T> Optional<T> nth(List<T> items, int place, int slip) {
    int index = (place > 0 ? place - 1 : items.size() + place) + slip;
    return index >= 0 && index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
  }
}
