package org.sayso.fleet.picture;

import java.util.Locale;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Folding;

/** What became of an element between two versions. */
public enum Change {
  SAME,
  MOVED,
  RENAMED,
  NEW,
  GONE;

  /** A shift smaller than this share of the screen is a new margin, and not a move. */
  private static final double MIN_MOVE = 0.03;

  public static Change of(Screen old, Screen now, Match match) {
    Node successor = match.successor();
    if (successor == null) {
      return GONE;
    }
    if (!Folding.fold(match.old().title()).equals(Folding.fold(successor.title()))) {
      return RENAMED;
    }
    Bounds a = match.old().bounds();
    Bounds b = successor.bounds();
    double across = shift(a.left(), old.bounds().width(), b.left(), now.bounds().width());
    double down = shift(a.top(), old.bounds().height(), b.top(), now.bounds().height());
    return Math.hypot(across, down) < MIN_MOVE ? SAME : MOVED;
  }

  private static double shift(int before, int sizeBefore, int after, int sizeAfter) {
    return (double) after / Math.max(1, sizeAfter) - (double) before / Math.max(1, sizeBefore);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
