package org.sayso.engine.scene;

import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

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

  /** A view is oblong from this ratio of its sides on. */
  private static final double MIN_TEXT_ASPECT = 1.5;

  /** {@code holdsText} tells whether there is text anywhere inside the node. */
  static Shape of(Node node, boolean holdsText, Bounds area, Bounds screen) {
    Role role = roleOf(node);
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
    if (hasText(node) || drawsItsDescription(node)) {
      return role == Role.BUTTON ? BUTTON : TEXT;
    }
    if (holdsText) {
      return role == Role.BUTTON ? BUTTON : ITEM;
    }
    return ofPicture(role, area, screen);
  }

  /**
   * Compose reports a control as a plain view, and its class on an empty child of the same size.
   */
  private static Role roleOf(Node node) {
    if (node.role() != Role.PLAIN_VIEW) {
      return node.role();
    }
    return node.children().stream()
        .filter(
            child -> child.children().isEmpty() && !child.view().hasLabel() && !child.takesTaps())
        .filter(child -> child.role() == Role.BUTTON || child.role() == Role.RADIO)
        .filter(child -> child.bounds().coincidesWith(node.bounds()))
        .map(Node::role)
        .findFirst()
        .orElse(Role.PLAIN_VIEW);
  }

  /** Flutter reports all text as descriptions. Its icons have them too, but are square. */
  private static boolean drawsItsDescription(Node node) {
    View view = node.view();
    return view.hasLabel()
        && (node.role() == Role.PLAIN_VIEW || view.simpleClassName().equals("Button"))
        && (view.bounds().width() >= MIN_TEXT_ASPECT * view.bounds().height()
            || view.description().contains("\n"));
  }

  /** An icon font's glyph is a character of Unicode's private use area, and no text. */
  static boolean hasText(Node node) {
    String text = node.view().text().trim();
    return !text.isEmpty()
        && !text.codePoints().allMatch(c -> Character.getType(c) == Character.PRIVATE_USE);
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

  /** Whether it holds a value that the user sets. */
  public boolean isInput() {
    return isToggle() || this == FIELD || this == SLIDER;
  }

  public boolean showsWords() {
    return this == TEXT || this == BUTTON || this == ITEM;
  }

  public boolean isPicture() {
    return this == ICON || this == IMAGE;
  }
}
