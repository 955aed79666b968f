package org.sayso.core.match;

import org.sayso.core.screen.Bounds;

/** A node's middle and size as fractions of the screen, so that screen sizes don't matter. */
record RelativeBounds(double x, double y, double width, double height) {
  static RelativeBounds of(Bounds bounds, Bounds screen) {
    double across = Math.max(1, screen.width());
    double down = Math.max(1, screen.height());
    return new RelativeBounds(
        (bounds.centerX() - screen.left()) / across,
        (bounds.centerY() - screen.top()) / down,
        bounds.width() / across,
        bounds.height() / down);
  }

  /** Where this would be if it moved as a neighbour did. A neighbour's growth is not a move. */
  RelativeBounds movedLike(RelativeBounds before, RelativeBounds after) {
    double leftEdge = (after.x - after.width / 2) - (before.x - before.width / 2);
    double rightEdge = (after.x + after.width / 2) - (before.x + before.width / 2);
    return new RelativeBounds(
        x + (Math.abs(leftEdge) < Math.abs(rightEdge) ? leftEdge : rightEdge),
        y + after.y - before.y,
        width,
        height);
  }

  /** How far apart the two are, in position and in size. */
  double distanceTo(RelativeBounds other) {
    return Math.hypot(x - other.x, y - other.y)
        + (Math.abs(width - other.width) + Math.abs(height - other.height)) / 4;
  }

  boolean isLevelWith(RelativeBounds other) {
    return Math.abs(y - other.y) < Math.max(height, other.height) / 2;
  }
}
