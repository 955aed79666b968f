package org.sayso.engine.route;

import java.util.List;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Outline;
import org.sayso.core.safety.ControlWords;
import org.sayso.core.text.Folding;

/** Whether a route may take a tap just to get somewhere, by what the graph knows of that tap. */
enum Passage {
  /** It is known to do no more than lead on. */
  FREE,
  /** It led on, and may have done more. The user must have named it, or is asked. */
  UNPROVEN,
  /** It picks a person or a file, or seems to do something. The user must have named it. */
  IF_NAMED,
  NEVER;

  /**
   * @param isContent the control is a person, file or message
   * @param closes it only brought back the page beneath, as a menu item does that has done its work
   */
  static Passage of(Control control, Outline from, Outline to, boolean isContent, boolean closes) {
    Effect effect = Effect.between(control, from, to);
    if (control.isChoice() || effect == Effect.RETURNS) {
      return NEVER;
    }
    boolean opensChoices =
        to.offersChoices() && (to.floats() || isTitledAfter(control, to)) && !from.resembles(to);
    boolean opensItsPage =
        !to.floats()
            && !from.resembles(to)
            && !control.label().isEmpty()
            && to.title().equalsIgnoreCase(control.label());
    if (effect == Effect.CHANGES) {
      // "Date format" has a risky word. It may as well be a "Send" that then asks for a rating.
      return control.risky() && !control.commits() && (opensChoices || opensItsPage)
          ? UNPROVEN
          : NEVER;
    }
    if (isContent || closes) {
      return IF_NAMED;
    }
    if (effect == Effect.UNKNOWN) {
      return opensChoices ? FREE : opensItsPage ? UNPROVEN : IF_NAMED;
    }
    return onlyLeadsOn(control, from, to) ? FREE : UNPROVEN;
  }

  /** That it led to another page proves nothing, since a payment leads to a receipt. */
  private static boolean onlyLeadsOn(Control control, Outline from, Outline to) {
    List<String> name =
        control.label().isEmpty()
            ? Folding.idWords(control.idName())
            : Folding.words(control.label());
    boolean isMenu =
        to.floats()
            && to.controls().size() > 1
            && to.controls().stream().noneMatch(Control::commits);
    return control.kind() == Control.Kind.TAB
        || (from.floats() && from.controls().size() == 1)
        || isMenu
        || to.offersChoices()
        || (!to.controls().isEmpty() && to.controls().stream().allMatch(Control::isChoice))
        || isTitledAfter(control, to)
        || ControlWords.PLACE.ends(name)
        || ControlWords.BROWSE.starts(name);
  }

  private static boolean isTitledAfter(Control control, Outline to) {
    List<String> label = Thesaurus.stems(control.label());
    List<String> title = Thesaurus.stems(to.title());
    return !label.isEmpty()
        && !title.isEmpty()
        && (label.containsAll(title) || (!to.floats() && title.containsAll(label)));
  }
}
