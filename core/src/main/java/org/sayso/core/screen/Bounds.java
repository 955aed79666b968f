package org.sayso.core.screen;

/** A rectangle in screen pixels. Right and bottom lie just outside it. */
public record Bounds(int left, int top, int right, int bottom) {
  public static final Bounds NONE = new Bounds(0, 0, 0, 0);

  public int width() {
    return Math.max(0, right - left);
  }

  public int height() {
    return Math.max(0, bottom - top);
  }

  public long area() {
    return (long) width() * height();
  }

  public boolean isEmpty() {
    return area() == 0;
  }

  public int centerX() {
    return left + width() / 2;
  }

  public int centerY() {
    return top + height() / 2;
  }

  /** The space between the two from side to side; 0 where one is above the other. */
  public int gapAcross(Bounds other) {
    return Math.max(0, Math.max(left, other.left) - Math.min(right, other.right));
  }

  public int gapDown(Bounds other) {
    return Math.max(0, Math.max(top, other.top) - Math.min(bottom, other.bottom));
  }

  /** Whether at least half of the shorter one is level with the other. */
  public boolean isLevelWith(Bounds other) {
    return 2L * (Math.min(bottom, other.bottom) - Math.max(top, other.top))
        >= Math.min(height(), other.height());
  }

  /** Whether the two are, to a finger, the same place. */
  public boolean coincidesWith(Bounds other) {
    return 10 * intersect(other).area() >= 8 * Math.max(area(), other.area());
  }

  public boolean contains(Bounds other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  public Bounds intersect(Bounds other) {
    return new Bounds(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  public Bounds union(Bounds other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new Bounds(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }
}
