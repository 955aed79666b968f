package org.sayso.engine.scene;

import java.util.Locale;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;

/** What a thing looks like, as far as its class, traits and size tell. */
public enum Shape {
  ICON,
  IMAGE,
  BUTTON,
  TEXT,
  FIELD,
  CHECKBOX,
  SWITCH,
  RADIO,
  SLIDER,
  /** A row, card or other container with words in it. */
  ITEM,
  /** A wide view with nothing in it: a background, divider or system bar. */
  BLANK;

  /**
   * The longer side of an icon, as a share of the screen's shorter side. A round button is 0.14.
   */
  private static final double MAX_ICON_SIZE = 0.19;

  private static final double MAX_TAB_HEIGHT = 0.16;
  private static final double MAX_LINE_THICKNESS = 0.025;
  private static final double MAX_DOT_LENGTH = 0.06;
  private static final double MIN_BLANK_WIDTH = 0.95;

  static Shape of(Node node, Bounds area, Bounds screen) {
    String type = node.view().simpleClassName().toLowerCase(Locale.ROOT);
    if (node.view().isEditable() || type.contains("edittext")) {
      return FIELD;
    }
    if (type.contains("seekbar") || type.contains("slider") || type.contains("ratingbar")) {
      return SLIDER;
    }
    if (type.contains("radiobutton")) {
      return RADIO;
    }
    if ((type.contains("switch") && !type.contains("switcher")) || type.equals("togglebutton")) {
      return SWITCH;
    }
    if (type.contains("checkbox") || node.is(Trait.CHECKABLE)) {
      return CHECKBOX;
    }
    if (!node.view().text().trim().isEmpty()) {
      return type.contains("button") ? BUTTON : TEXT;
    }
    return node.children().isEmpty() || !hasTextInside(node) ? ofPicture(type, area, screen) : ITEM;
  }

  private static boolean hasTextInside(Node node) {
    return node.children().stream()
        .anyMatch(child -> !child.view().text().trim().isEmpty() || hasTextInside(child));
  }

  private static Shape ofPicture(String type, Bounds area, Bounds screen) {
    double unit = Math.min(screen.width(), screen.height());
    boolean small = Math.max(area.width(), area.height()) <= MAX_ICON_SIZE * unit;
    boolean tab =
        area.height() <= MAX_TAB_HEIGHT * unit
            && area.width() <= screen.width() / 3
            && type.contains("button");
    boolean line = Math.min(area.width(), area.height()) <= MAX_LINE_THICKNESS * unit;
    if (line && Math.max(area.width(), area.height()) > MAX_DOT_LENGTH * unit) {
      return BLANK;
    }
    if (small || tab) {
      return ICON;
    }
    if (type.contains("text")) {
      return TEXT;
    }
    boolean picture = type.contains("image") || type.contains("drawee") || type.contains("photo");
    return !picture && area.width() >= MIN_BLANK_WIDTH * screen.width() ? BLANK : IMAGE;
  }

  public boolean isToggle() {
    return this == CHECKBOX || this == SWITCH || this == RADIO;
  }

  public boolean isPicture() {
    return this == ICON || this == IMAGE;
  }
}
