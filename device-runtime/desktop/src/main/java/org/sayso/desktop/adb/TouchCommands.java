package org.sayso.desktop.adb;

import com.google.common.base.Joiner;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.drive.Point;

/** Shell commands that touch the screen. */
final class TouchCommands {
  /** Android's default for a long press is at most 500 ms, and users can set one second. */
  private static final int HOLD_MILLIS = 1_200;

  private static final int SWIPE_MILLIS = 150;

  /** Slow enough that the list stops with the finger. */
  private static final int SLOW_MILLIS = 800;

  /** A scroll keeps clear of the edges, where a stroke is the system's back or home gesture. */
  private static final double SCROLL_REACH = 0.3;

  private TouchCommands() {}

  static String tap(Point at) {
    return "input tap " + at.x() + " " + at.y();
  }

  static String hold(Point at) {
    return stroke("swipe", at, at, HOLD_MILLIS);
  }

  static String swipe(Point from, Point to) {
    return stroke("swipe", from, to, SWIPE_MILLIS);
  }

  static String drag(Point from, Point to) {
    return stroke("draganddrop", from, to, 2 * SLOW_MILLIS);
  }

  static String scroll(Bounds area, Direction direction) {
    int sign = direction == Direction.UP || direction == Direction.LEFT ? -1 : 1;
    int across = direction.isVertical() ? 0 : (int) (sign * SCROLL_REACH * area.width());
    int down = direction.isVertical() ? (int) (sign * SCROLL_REACH * area.height()) : 0;
    var from = new Point(area.centerX() + across, area.centerY() + down);
    var to = new Point(area.centerX() - across, area.centerY() - down);
    return stroke("swipe", from, to, SLOW_MILLIS);
  }

  /** A slider's track is inset by about half its thickness at each end. */
  static String slide(Bounds slider, double fraction) {
    int inset = Math.min(slider.height(), slider.width()) / 2;
    int along = inset + (int) (fraction * (Math.max(slider.width(), slider.height()) - 2 * inset));
    return tap(
        slider.width() >= slider.height()
            ? new Point(slider.left() + along, slider.centerY())
            : new Point(slider.centerX(), slider.bottom() - along));
  }

  private static String stroke(String kind, Point from, Point to, int millis) {
    return Joiner.on(' ').join("input", kind, from.x(), from.y(), to.x(), to.y(), millis);
  }
}
