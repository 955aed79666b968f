package org.sayso.engine.drive;

import org.sayso.core.screen.Bounds;

/** A place in screen pixels. */
public record Point(int x, int y) {
  public static Point centerOf(Bounds bounds) {
    return new Point(bounds.centerX(), bounds.centerY());
  }

  public boolean isIn(Bounds bounds) {
    return x >= bounds.left() && x < bounds.right() && y >= bounds.top() && y < bounds.bottom();
  }
}
