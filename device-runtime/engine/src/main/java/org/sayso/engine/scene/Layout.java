package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.sayso.core.screen.Bounds;

/** Distances and orders among rectangles. */
public final class Layout {
  private Layout() {}

  /** The space between two rectangles from side to side; 0 where one is above the other. */
  public static int gapAcross(Bounds a, Bounds b) {
    return Math.max(0, Math.max(a.left(), b.left()) - Math.min(a.right(), b.right()));
  }

  public static int gapDown(Bounds a, Bounds b) {
    return Math.max(0, Math.max(a.top(), b.top()) - Math.min(a.bottom(), b.bottom()));
  }

  /** Whether at least half of the shorter one is level with the other. */
  public static boolean level(Bounds a, Bounds b) {
    return 2L * (Math.min(a.bottom(), b.bottom()) - Math.max(a.top(), b.top()))
        >= Math.min(a.height(), b.height());
  }

  /** Whether the two are, to a finger, the same place. */
  public static boolean coincide(Bounds a, Bounds b) {
    return 10 * a.intersect(b).area() >= 8 * Math.max(a.area(), b.area());
  }

  /** Lines from top to bottom, each from left to right. */
  public static List<List<UiElement>> lines(Collection<UiElement> things) {
    List<UiElement> downwards = new ArrayList<>(things);
    downwards.sort(Comparator.comparingInt(thing -> thing.area().top()));
    List<List<UiElement>> lines = new ArrayList<>();
    for (UiElement thing : downwards) {
      Bounds first = lines.isEmpty() ? Bounds.NONE : lines.get(lines.size() - 1).get(0).area();
      // A tall panel must not pull everything beside it into one line.
      if (lines.isEmpty()
          || thing.area().top() - first.top()
              > Math.min(first.height(), thing.area().height()) / 2) {
        lines.add(new ArrayList<>());
      }
      lines.get(lines.size() - 1).add(thing);
    }
    lines.forEach(line -> line.sort(Comparator.comparingInt(thing -> thing.area().left())));
    return lines;
  }

  public static List<UiElement> inReadingOrder(Collection<UiElement> things) {
    return lines(things).stream().flatMap(List::stream).collect(toList());
  }
}
