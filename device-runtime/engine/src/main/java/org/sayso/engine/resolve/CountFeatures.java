package org.sayso.engine.resolve;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.ReadingOrder;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * Which elements are "the third". People count all that fit, or only those that look alike, so each
 * way to group the elements has features of its own.
 */
final class CountFeatures {
  /** Widths within one such step look the same. As a share of the screen's shorter side. */
  private static final double WIDTH_STEP = 0.015;

  private final Scene scene;
  private final Description description;
  private final Description.Count count;

  CountFeatures(Scene scene, Description description) {
    this.scene = scene;
    this.description = description;
    count = description.count();
  }

  /**
   * Returns the readings that are the one in some way of counting.
   *
   * @param plausible the readings that may have been counted, as they lie in the right region
   * @param rivals those of them that fit best by name and kind
   */
  Set<Reading> add(List<Reading> plausible, List<Reading> rivals) {
    Set<Reading> hits = new HashSet<>();
    List<Reading> items = distinctItems(rivals);
    addGroups("count.fitting", List.of(items), hits);
    addGroups("count.same_line", lines(items, count.from()), hits);
    addGroups("count.same_shape", groups(distinctItems(plausible), UiElement::shape), hits);
    addGroups(
        "count.same_id",
        groups(
            plausible,
            element ->
                List.of(
                    element.node().view().className(),
                    element.node().view().resourceId(),
                    element.node().depth())),
        hits);
    addGroups(
        "count.same_width",
        groups(
            plausible,
            element ->
                List.of(
                    element.shape(),
                    Math.round(
                        element.node().bounds().width() / Placement.unit(scene) / WIDTH_STEP))),
        hits);
    if (!description.sides().isEmpty()) {
      // "The first icon at the top right" may be counted from the corner.
      for (Reading reading : nth(lines(items, description.sides()), 0)) {
        reading.place().put("count.from_the_side", true);
        hits.add(reading);
      }
    }
    hits.forEach(hit -> hit.place().put("count.in_some_way", true));
    return hits;
  }

  /** A row and the text in it are one item, and so are two views in one place. */
  private static List<Reading> distinctItems(List<Reading> readings) {
    Map<Node, Reading> byControl = new LinkedHashMap<>();
    for (Reading reading : readings) {
      Node control = reading.element().control();
      byControl.putIfAbsent(control != null ? control : reading.element().node(), reading);
    }
    Set<Bounds> taken = new HashSet<>();
    return byControl.values().stream()
        .filter(reading -> taken.add(reading.area()))
        .collect(toList());
  }

  private static List<List<Reading>> groups(
      List<Reading> readings, Function<UiElement, Object> key) {
    return new ArrayList<>(
        readings.stream()
            .collect(
                groupingBy(reading -> key.apply(reading.element()), LinkedHashMap::new, toList()))
            .values());
  }

  private void addGroups(String way, List<List<Reading>> groups, Set<Reading> hits) {
    double screen = Math.max(1, scene.bounds().area());
    for (List<Reading> group : groups) {
      if (group.size() < 2 && groups.size() > 1) {
        continue;
      }
      List<List<Reading>> lines = lines(group, count.from());
      // What takes up the screen is what people count.
      double share =
          Math.min(1, group.stream().mapToDouble(reading -> reading.area().area()).sum() / screen);
      for (Reading reading : nth(lines, 0)) {
        reading
            .place()
            .put(way, true)
            .put(way + ".share_of_screen", Math.sqrt(share))
            .put(way + ".size", Math.log(group.size()));
        hits.add(reading);
      }
      for (int miscount : new int[] {-1, 1}) {
        nth(lines, miscount).forEach(reading -> reading.place().put(way + ".off_by_one", true));
      }
    }
  }

  /** In the order in which they are counted. */
  private List<List<Reading>> lines(List<Reading> readings, Set<Term.Side> from) {
    Term.Relation relation = description.relation();
    ReadingOrder order = scene.readingOrder();
    if (from.contains(Term.Side.RIGHT) || relation == Term.Relation.LEFT) {
      order = ReadingOrder.RIGHT_TO_LEFT;
    } else if (from.contains(Term.Side.LEFT) || relation == Term.Relation.RIGHT) {
      order = ReadingOrder.LEFT_TO_RIGHT;
    }
    List<List<Reading>> lines = order.lines(readings, Reading::area);
    if (from.contains(Term.Side.BOTTOM) || relation == Term.Relation.ABOVE) {
      Collections.reverse(lines);
    }
    return lines;
  }

  /** Several if a row or column was given, and no place in it. */
  private List<Reading> nth(List<List<Reading>> lines, int miscount) {
    List<Reading> left =
        pick(lines, count.row(), miscount).stream()
            .flatMap(line -> pick(line, count.column(), count.row() == 0 ? miscount : 0).stream())
            .collect(toList());
    return pick(left, count.place(), count.row() == 0 && count.column() == 0 ? miscount : 0);
  }

  /** All of them for a place of 0. */
  private static <T> List<T> pick(List<T> items, int place, int miscount) {
    if (place == 0) {
      return items;
    }
    int index = (place > 0 ? place - 1 : items.size() + place) + miscount;
    return index >= 0 && index < items.size() ? items.subList(index, index + 1) : List.of();
  }
}
