package org.sayso.engine.overlay;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.screen.Anchor;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * Gives each control a number, and lets it keep that number while the screen only changes in part.
 */
final class Numbering {
  /** Past this the numbers get long to say, and it is better to start again. */
  private static final int MAX_KEPT_NUMBER = 99;

  private record Identity(Anchor anchor, int occurrence) {}

  private Map<Identity, Integer> numbers = Map.of();
  private final SortedMap<Integer, UiElement> elements = new TreeMap<>();
  private int highest;

  /** Returns whether a number that was in use may now stand for something else. */
  boolean update(Scene scene) {
    Map<Anchor, Integer> occurrences = new HashMap<>();
    Map<Identity, UiElement> controls = new LinkedHashMap<>();
    for (UiElement control : scene.controls()) {
      // A field's hash changes with each letter typed, but it is the same field.
      Anchor anchor =
          control.shape() == Shape.FIELD
              ? new Anchor(control.node().view().resourceId(), control.node().view().hint())
              : Anchor.of(scene.screen(), control.node());
      controls.put(new Identity(anchor, occurrences.merge(anchor, 1, Integer::sum)), control);
    }
    long kept = controls.keySet().stream().filter(numbers::containsKey).count();
    boolean afresh =
        2 * kept < numbers.size()
            || (kept < controls.size()
                && highest + controls.size() - kept
                    > Math.max(MAX_KEPT_NUMBER, 2 * controls.size()));
    if (afresh) {
      highest = 0;
    }
    Map<Identity, Integer> next = new HashMap<>();
    elements.clear();
    controls.forEach(
        (identity, control) -> {
          Integer known = afresh ? null : numbers.get(identity);
          int number = known != null ? known : ++highest;
          next.put(identity, number);
          elements.put(number, control);
        });
    numbers = next;
    return afresh;
  }

  SortedMap<Integer, UiElement> elements() {
    return Collections.unmodifiableSortedMap(elements);
  }
}
