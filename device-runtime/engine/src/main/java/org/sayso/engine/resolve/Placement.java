package org.sayso.engine.resolve;

import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * Where one element lies, seen from another.
 *
 * @param across -1 to the left, 1 to the right, 0 in line with it
 * @param down -1 above, 1 below, 0 level with it
 */
record Placement(int across, int down, boolean overlaps) {
  /** Centres that are closer than this share of the larger one's size are in one place. */
  private static final double SAME_CENTRE = 0.1;

  /** A caption is at most this far from its picture, as a share of the screen's shorter side. */
  private static final double CAPTION_REACH = 0.08;

  static Placement of(Bounds area, Bounds from) {
    int across = Integer.compare(area.centerX(), from.centerX());
    int down = Integer.compare(area.centerY(), from.centerY());
    boolean level = area.isLevelWith(from);
    boolean inLine = 2L * area.intersect(from).width() >= Math.min(area.width(), from.width());
    if (!level || !inLine) {
      return new Placement(inLine ? 0 : across, level ? 0 : down, false);
    }
    // A label's box often runs on under its neighbour, so only the centres tell the sides apart.
    double offsetX =
        Math.abs(area.centerX() - from.centerX()) / (double) Math.max(area.width(), from.width());
    double offsetY =
        Math.abs(area.centerY() - from.centerY()) / (double) Math.max(area.height(), from.height());
    if (Math.max(offsetX, offsetY) < SAME_CENTRE) {
      return new Placement(0, 0, true);
    }
    return offsetX >= offsetY ? new Placement(across, 0, true) : new Placement(0, down, true);
  }

  /** The length that distances are measured in: the screen's shorter side. */
  static double unit(Scene scene) {
    return Math.max(1, Math.min(scene.bounds().width(), scene.bounds().height()));
  }

  /** What would make the text a caption of the element, as a feature's name; empty if nothing. */
  static String captionBond(Scene scene, UiElement element, UiElement text) {
    Bounds area = element.area();
    Placement at = of(text.area(), area);
    boolean near =
        area.gapAcross(text.area()) + area.gapDown(text.area()) <= CAPTION_REACH * unit(scene);
    if (at.down == 0) {
      if (!near) {
        return element.shape().isInput() || shareARow(element, text) ? "level_in_row" : "level";
      }
      return at.across == scene.readingOrder().forward() ? "follows" : "precedes";
    }
    if (at.across == 0 && near) {
      return at.down > 0 ? "below" : "above";
    }
    return shareARow(element, text) ? "in_row" : "";
  }

  static boolean shareARow(UiElement one, UiElement other) {
    Node row = one.node().row();
    return (row != null && row == other.node().row())
        || (one.control() != null && one.control() == other.control());
  }
}
