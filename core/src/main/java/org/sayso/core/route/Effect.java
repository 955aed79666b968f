package org.sayso.core.route;

import org.sayso.core.safety.ControlWords;
import org.sayso.core.text.Folding;

/**
 * What a tap does. A route passes only through {@link #MOVES} unless the user named the control.
 */
public enum Effect {
  /** Shows another screen, and that is all. */
  MOVES,
  /** Closes what is open, as the back key does. */
  RETURNS,
  CHANGES,
  UNKNOWN;

  /** As far as the control alone tells. {@link #MOVES} says only that nothing speaks against it. */
  public static Effect of(Control control, Outline on) {
    if (control.isChoice() || control.risky()) {
      return CHANGES;
    }
    if (closesANotice(control, on)) {
      return MOVES;
    }
    if (ControlWords.returns(control.label())) {
      return RETURNS;
    }
    if (control.commits() || control.idName().matches("button[123]")) {
      return CHANGES;
    }
    return control.namesAnAction() && control.kind() != Control.Kind.TAB ? UNKNOWN : MOVES;
  }

  /** With the screen that the tap led to. */
  public static Effect between(Control control, Outline from, Outline to) {
    Effect expected = of(control, from);
    if (expected != MOVES) {
      return expected;
    }
    boolean offersMore =
        to.controls().size() > from.controls().size() + 1
            || !to.scrollers().equals(from.scrollers());
    // Much the same page with something altered on it: a timer that runs, a song that plays.
    boolean altered =
        !from.floats()
            && from.title().equals(to.title())
            && from.resembles(to)
            && !offersMore
            && !control.scrolls();
    return from.isSamePlace(to) || (altered && control.kind() != Control.Kind.TAB)
        ? UNKNOWN
        : MOVES;
  }

  /** The one button of a dialog that only tells something. */
  private static boolean closesANotice(Control control, Outline on) {
    return on.floats()
        && !on.form()
        && on.controls().size() == 1
        && ControlWords.ACKNOWLEDGE.is(Folding.words(control.label()));
  }
}
