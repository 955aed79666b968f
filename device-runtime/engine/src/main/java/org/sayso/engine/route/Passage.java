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
    boolean isElsewhere = !from.resembles(to);
    boolean opensItsPage =
        isElsewhere
            && !to.floats()
            && !to.title().isEmpty()
            && to.title().equalsIgnoreCase(control.label());
    boolean opensChoices =
        isElsewhere && to.offersChoices() && (to.floats() || isTitledAfter(control, to));
    if (effect == Effect.CHANGES) {
      // "Date format" has a risky word. It may as well be a "Send" that then asks for a rating.
      return control.risky() && !control.commits() && (opensChoices || opensItsPage || isAMenu(to))
          ? UNPROVEN
          : NEVER;
    } else if (isContent || closes) {
      return IF_NAMED;
    } else if (effect == Effect.UNKNOWN) {
      return opensChoices ? FREE : opensItsPage ? UNPROVEN : IF_NAMED;
    }
    return namesWhereItLeads(control, to) || onlyOffersMore(from, to) ? FREE : UNPROVEN;
  }

  private static boolean namesWhereItLeads(Control control, Outline to) {
    List<String> name = Folding.words(control.name());
    return control.kind() == Control.Kind.TAB
        || isTitledAfter(control, to)
        || ControlWords.PLACE.ends(name)
        || ControlWords.CHOICE.ends(name)
        || ControlWords.BROWSE.starts(name);
  }

  /** That a tap led to another page proves nothing, since a payment leads to a receipt. */
  private static boolean onlyOffersMore(Outline from, Outline to) {
    boolean closedANotice = from.floats() && from.controls().size() == 1;
    boolean unfolded =
        !to.floats() && from.resembles(to) && to.controls().size() > from.controls().size();
    boolean canBeCancelled =
        to.floats() && to.controls().stream().map(Control::label).anyMatch(ControlWords::returns);
    boolean isSettings =
        to.offersChoices()
            || (!to.controls().isEmpty() && to.controls().stream().allMatch(Control::isChoice));
    return closedANotice || unfolded || canBeCancelled || isSettings || isAMenu(to);
  }

  private static boolean isAMenu(Outline place) {
    return place.floats()
        && place.controls().size() > 1
        && place.controls().stream()
            .noneMatch(item -> item.commits() || ControlWords.returns(item.label()));
  }

  private static boolean isTitledAfter(Control control, Outline to) {
    List<String> label = Thesaurus.stems(control.label());
    List<String> title = Thesaurus.stems(to.title());
    return !label.isEmpty()
        && !title.isEmpty()
        && (label.containsAll(title) || (!to.floats() && title.containsAll(label)));
  }
}
