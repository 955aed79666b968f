package org.sayso.engine.resolve;

import org.sayso.core.screen.Role;
import org.sayso.engine.scene.UiElement;

/** A {@link Shape}, with pictures told apart by how much the tree says of them. */
enum Look {
  /** Its id or description tells what it shows. */
  KNOWN_ICON,
  ICON,
  IMAGE,
  /** A view without words, whose class is no sign that it draws anything. */
  PLAIN_ICON,
  PLAIN_IMAGE,
  BUTTON,
  TEXT,
  FIELD,
  CHECKBOX,
  SWITCH,
  RADIO,
  SLIDER,
  ITEM,
  BLANK;

  static Look of(UiElement element) {
    Role role = element.node().role();
    boolean plain = element.node().label().isEmpty() && role != Role.IMAGE && role != Role.BUTTON;
    return switch (element.shape()) {
      case ICON -> !element.icons().isEmpty() ? KNOWN_ICON : plain ? PLAIN_ICON : ICON;
      case IMAGE -> plain ? PLAIN_IMAGE : IMAGE;
      default -> valueOf(element.shape().name());
    };
  }
}
