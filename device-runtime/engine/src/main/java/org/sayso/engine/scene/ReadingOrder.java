package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.sayso.core.screen.Bounds;

/** Orders elements as a reader meets them. */
public final class ReadingOrder {
  private ReadingOrder() {}

  /** Lines from top to bottom, each from left to right. */
  public static List<List<UiElement>> lines(Collection<UiElement> elements) {
    List<UiElement> downwards = new ArrayList<>(elements);
    downwards.sort(Comparator.comparingInt(element -> element.area().top()));
    List<List<UiElement>> lines = new ArrayList<>();
    for (UiElement element : downwards) {
      Bounds first = lines.isEmpty() ? Bounds.NONE : lines.get(lines.size() - 1).get(0).area();
      // A tall panel must not pull everything beside it into one line.
      if (lines.isEmpty()
          || element.area().top() - first.top()
              > Math.min(first.height(), element.area().height()) / 2) {
        lines.add(new ArrayList<>());
      }
      lines.get(lines.size() - 1).add(element);
    }
    lines.forEach(line -> line.sort(Comparator.comparingInt(element -> element.area().left())));
    return lines;
  }

  public static List<UiElement> of(Collection<UiElement> elements) {
    return lines(elements).stream().flatMap(List::stream).collect(toList());
  }
}
