package org.sayso.engine.resolve;

import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Role;
import org.sayso.engine.language.Term;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/**
 * How well a word such as "button" fits an element. People use these loosely: any icon is "a
 * button".
 */
final class KindScorer {
  private static final double UNLIKE = 0.08;

  /** A small view without words may be an icon, but its class is no sign that it is. */
  private static final double UNDECLARED_PICTURE = 0.65;

  private KindScorer() {}

  static double fit(Term.@Nullable Kind kind, UiElement element) {
    Role role = element.node().role();
    boolean undeclared =
        element.shape().isPicture()
            && element.node().label().trim().isEmpty()
            && element.node().children().isEmpty()
            && (role == Role.PLAIN_VIEW || role == Role.TEXT || role == Role.PROGRESS_BAR);
    // Nobody calls the back arrow or the three dots "the image".
    boolean knownIcon =
        kind == Term.Kind.IMAGE && element.shape() == Shape.ICON && !element.icons().isEmpty();
    return fit(kind, element.shape()) * (undeclared || knownIcon ? UNDECLARED_PICTURE : 1);
  }

  private static double fit(Term.@Nullable Kind kind, Shape shape) {
    if (shape == Shape.BLANK) {
      return UNLIKE;
    }
    if (kind == null) {
      return 1;
    }
    return switch (kind) {
      case ICON ->
          switch (shape) {
            case ICON -> 1;
            case IMAGE -> 0.65;
            case BUTTON, CHECKBOX, SWITCH, RADIO, ITEM -> 0.4;
            default -> 0.2;
          };
      case IMAGE -> shape == Shape.IMAGE ? 1 : shape == Shape.ICON ? 0.7 : UNLIKE;
      case BUTTON ->
          switch (shape) {
            case BUTTON, ICON, SWITCH, RADIO, CHECKBOX -> 1;
            case TEXT, ITEM -> 0.65;
            default -> 0.5;
          };
      case TEXT ->
          switch (shape) {
            case TEXT -> 1;
            case BUTTON, FIELD, ITEM -> 0.9;
            default -> 0.25;
          };
      case FIELD -> shape == Shape.FIELD ? 1 : shape == Shape.TEXT ? 0.4 : 0.2;
      case CHECKBOX -> toggleFit(Shape.CHECKBOX, shape);
      case SWITCH -> toggleFit(Shape.SWITCH, shape);
      case RADIO -> toggleFit(Shape.RADIO, shape);
      case SLIDER -> shape == Shape.SLIDER ? 1 : UNLIKE;
      case ITEM -> 1;
    };
  }

  private static double toggleFit(Shape said, Shape shape) {
    return shape == said ? 1 : shape.isToggle() ? 0.65 : shape == Shape.ICON ? 0.25 : UNLIKE;
  }
}
