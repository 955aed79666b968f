package org.sayso.core.match;

import org.sayso.core.screen.Bounds;

/**
 * A node's place in its window, in widths of the display, so that screen sizes don't matter.
 *
 * @param below the space under it, which stays the same for what sits at the window's foot
 */
record RelativeBounds(double left, double top, double width, double height, double below) {
  static RelativeBounds of(Bounds bounds, Bounds window) {
    // A menu or a dialog ends near the display's edge, however narrow it is.
    double unit = Math.max(1, window.right());
    return new RelativeBounds(
        bounds.left() / unit,
        (bounds.top() - window.top()) / unit,
        bounds.width() / unit,
        bounds.height() / unit,
        (window.bottom() - bounds.bottom()) / unit);
  }

  /** How far it moved sideways, by the edge or middle that moved least: growth is no move. */
  double across(RelativeBounds now) {
    double shift = now.left - left;
    double growth = now.width - width;
    return Math.min(
        Math.abs(shift), Math.min(Math.abs(shift + growth / 2), Math.abs(shift + growth)));
  }

  /** How far its middle moved down. */
  double drop(RelativeBounds now) {
    return now.top + now.height / 2 - top - height / 2;
  }

  double distanceTo(RelativeBounds now) {
    return across(now) + Math.min(Math.abs(drop(now)), Math.abs(now.below - below));
  }

  /** From 0 to 1. */
  double likenessInSize(RelativeBounds now) {
    return ratio(width, now.width) * ratio(height, now.height);
  }

  private static double ratio(double a, double b) {
    return a == b ? 1 : Math.min(a, b) / Math.max(a, b);
  }
}
