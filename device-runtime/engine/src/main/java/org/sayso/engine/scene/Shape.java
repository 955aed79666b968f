package org.sayso.engine.scene;

import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;

/** What an element looks like to the user, by its {@link Role}, its words and its size. */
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
    Role role = node.role();
    if (role == Role.FIELD || role == Role.CUSTOM_FIELD) {
      return FIELD;
    }
    if (role.isSlider()) {
      return SLIDER;
    }
    if (role == Role.RADIO) {
      return RADIO;
    }
    if (role == Role.SWITCH || role == Role.TOGGLE_BUTTON) {
      return SWITCH;
    }
    if (role == Role.CHECKBOX || node.is(Trait.CHECKABLE)) {
      return CHECKBOX;
    }
    if (hasText(node)) {
      return role == Role.BUTTON ? BUTTON : TEXT;
    }
    return node.subtree().anyMatch(Shape::hasText) ? ITEM : ofPicture(role, area, screen);
  }

  private static boolean hasText(Node node) {
    return !node.view().text().trim().isEmpty();
  }

  private static Shape ofPicture(Role role, Bounds area, Bounds screen) {
    double unit = Math.min(screen.width(), screen.height());
    boolean small = Math.max(area.width(), area.height()) <= MAX_ICON_SIZE * unit;
    boolean tab =
        area.height() <= MAX_TAB_HEIGHT * unit
            && area.width() <= screen.width() / 3
            && role == Role.BUTTON;
    boolean line = Math.min(area.width(), area.height()) <= MAX_LINE_THICKNESS * unit;
    if (line && Math.max(area.width(), area.height()) > MAX_DOT_LENGTH * unit) {
      return BLANK;
    }
    if (small || tab) {
      return ICON;
    }
    if (role == Role.TEXT) {
      return TEXT;
    }
    boolean picture = role == Role.IMAGE || role == Role.BUTTON;
    return !picture && area.width() >= MIN_BLANK_WIDTH * screen.width() ? BLANK : IMAGE;
  }

  public boolean isToggle() {
    return this == CHECKBOX || this == SWITCH || this == RADIO;
  }

  public boolean isPicture() {
    return this == ICON || this == IMAGE;
  }
}
