package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Term;

/** The order in which a reader meets the elements of a screen: line by line, from one side. */
public enum ReadingOrder {
  LEFT_TO_RIGHT,
  RIGHT_TO_LEFT;

  /** A mirrored layout has this many times more steps to the left than to the right. */
  private static final int MIRRORED = 3;

  /**
   * From the right if the app's own words are in such a script, or if its layout is mirrored. A
   * list's rows hold the user's content, which may be in any language, so they only break a tie.
   */
  static ReadingOrder of(Collection<UiElement> elements) {
    int ownWords = 0;
    int content = 0;
    int leftward = 0;
    int rightward = 0;
    UiElement previous = null;
    for (UiElement element : elements) {
      int vote = scriptVote(element.node().view().ownLabel());
      if (element.node().row() == null) {
        ownWords += vote;
      } else {
        content += vote;
      }
      Bounds area = element.area();
      if (previous != null
          && previous.node().parent() == element.node().parent()
          && previous.area().isLevelWith(area)) {
        leftward += area.right() <= previous.area().left() ? 1 : 0;
        rightward += area.left() >= previous.area().right() ? 1 : 0;
      }
      previous = element;
    }
    boolean byScript = ownWords > 0 || (ownWords == 0 && content > 0);
    return byScript || leftward >= MIRRORED * Math.max(1, rightward)
        ? RIGHT_TO_LEFT
        : LEFT_TO_RIGHT;
  }

  /** That in which the user's own language is read. */
  public static ReadingOrder of(Language language) {
    return scriptVote(language.grammar().numberWord()) > 0 ? RIGHT_TO_LEFT : LEFT_TO_RIGHT;
  }

  /** By its first letter, as Unicode decides a paragraph's direction: 1 for right to left. */
  private static int scriptVote(String label) {
    for (int at = 0; at < label.length(); at++) {
      if (Character.isLetter(label.charAt(at))) {
        return Character.getDirectionality(label.charAt(at))
                == Character.DIRECTIONALITY_LEFT_TO_RIGHT
            ? -1
            : 1;
      }
    }
    return 0;
  }

  /** The sign of a step onward along a line, in the screen's coordinates. */
  public int forward() {
    return this == LEFT_TO_RIGHT ? 1 : -1;
  }

  /** The side at which a line starts. */
  public Term.Side start() {
    return this == LEFT_TO_RIGHT ? Term.Side.LEFT : Term.Side.RIGHT;
  }

  /** From top to bottom. */
  public <T> List<List<T>> lines(Collection<T> items, Function<T, Bounds> areaOf) {
    List<T> downwards = new ArrayList<>(items);
    downwards.sort(Comparator.comparingInt(item -> areaOf.apply(item).top()));
    List<List<T>> lines = new ArrayList<>();
    Bounds first = Bounds.NONE;
    for (T item : downwards) {
      Bounds area = areaOf.apply(item);
      // A tall panel must not pull everything beside it into one line.
      if (lines.isEmpty()
          || area.top() - first.top() > Math.min(first.height(), area.height()) / 2) {
        lines.add(new ArrayList<>());
        first = area;
      }
      lines.get(lines.size() - 1).add(item);
    }
    Comparator<T> onward =
        Comparator.comparing(
            areaOf,
            Comparator.comparingInt(area -> this == LEFT_TO_RIGHT ? area.left() : -area.right()));
    lines.forEach(line -> line.sort(onward));
    return lines;
  }

  public List<UiElement> sorted(Collection<UiElement> elements) {
    return lines(elements, UiElement::area).stream().flatMap(List::stream).collect(toList());
  }
}
