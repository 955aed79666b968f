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
import org.sayso.engine.scene.ReadingOrder;
import org.sayso.engine.scene.UiElement;

/**
 * Picks "the third" of some elements. People count all that fit, or only those that look alike, so
 * each group that may have been counted casts a weighted vote, and the pick is clear only if they
 * agree.
 */
final class OrdinalPicker {
  /** Elements that fit this share as well as the best are counted. */
  private static final double MIN_COUNTED_SHARE = 0.6;

  private static final double NEARLY_BEST = 0.9;

  /** What is left for the elements that were not picked, so that they can still be offered. */
  private static final double NOT_PICKED = 0.14;

  /** The neighbours of a pick come next, since a miscount is mostly by one. */
  private static final double MISCOUNTED = 0.3;

  private OrdinalPicker() {}

  static List<Candidate> pick(List<Candidate> candidates, Description description) {
    double best = candidates.stream().mapToDouble(Candidate::score).max().orElse(0);
    Map<UiElement, Candidate> counted = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      if (candidate.score() > 0
          && candidate.score() >= MIN_COUNTED_SHARE * best
          && counted.keySet().stream().noneMatch(other -> isSameItem(candidate.element(), other))) {
        counted.put(candidate.element(), candidate);
      }
    }
    List<List<Candidate>> groups = new ArrayList<>(lookAlikeGroups(counted.values()));
    groups.add(
        counted.values().stream()
            .filter(candidate -> candidate.score() >= NEARLY_BEST * best)
            .collect(toList()));
    double largestArea = groups.stream().mapToDouble(OrdinalPicker::area).max().orElse(1);
    Map<UiElement, Double> votes = new HashMap<>();
    for (List<Candidate> group : groups) {
      // What takes up the screen is what people count.
      double weight =
          group.stream().mapToDouble(Candidate::score).average().orElse(0)
              / best
              * Math.pow(area(group) / largestArea, 0.25);
      List<UiElement> elements = group.stream().map(Candidate::element).collect(toList());
      for (int offset = -1; offset <= 1; offset++) {
        double vote = offset == 0 ? weight : weight * MISCOUNTED;
        nth(elements, description, offset)
            .ifPresent(element -> votes.merge(element, vote, Math::max));
      }
    }
    return candidates.stream()
        .map(
            candidate ->
                candidate.times(Math.max(NOT_PICKED, votes.getOrDefault(candidate.element(), 0.0))))
        .collect(toList());
  }

  /** A row and the text in it are one item, and so are two views in one place. */
  private static boolean isSameItem(UiElement element, UiElement other) {
    return element.area().coincidesWith(other.area())
        || (other.isControl() && other.node().equals(element.control()));
  }

  private static Collection<List<Candidate>> lookAlikeGroups(Collection<Candidate> candidates) {
    Map<List<Object>, List<Candidate>> groups = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      View view = candidate.element().node().view();
      groups
          .computeIfAbsent(
              List.of(view.className(), view.bounds().width() / 16), unused -> new ArrayList<>())
          .add(candidate);
    }
    groups.values().removeIf(group -> group.size() < 2);
    return groups.values();
  }

  private static double area(List<Candidate> group) {
    return 1 + group.stream().mapToDouble(candidate -> candidate.element().area().area()).sum();
  }

  private static Optional<UiElement> nth(
      List<UiElement> elements, Description description, int offset) {
    List<List<UiElement>> lines = ReadingOrder.lines(elements);
    Set<Term.Side> from = description.countFrom();
    if (from.contains(Term.Side.BOTTOM) || description.relation() == Term.Relation.ABOVE) {
      Collections.reverse(lines);
    }
    if (from.contains(Term.Side.RIGHT) || description.relation() == Term.Relation.LEFT) {
      lines.forEach(Collections::reverse);
    }
    if (description.row() == 0) {
      return nth(
          lines.stream().flatMap(List::stream).collect(toList()), description.place(), offset);
    }
    return nth(lines, description.row(), offset)
        .flatMap(
            line ->
                description.place() == 0 && line.size() > 1
                    ? Optional.empty()
                    : nth(line, description.place() == 0 ? 1 : description.place(), 0));
  }

  private static <T> Optional<T> nth(List<T> items, int place, int offset) {
    int index = (place > 0 ? place - 1 : items.size() + place) + offset;
    return index >= 0 && index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
  }
}
