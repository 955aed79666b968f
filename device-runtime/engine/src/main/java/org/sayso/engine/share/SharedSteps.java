package org.sayso.engine.share;

import java.util.Optional;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.scene.Transition;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Sighting;

/** Which of a user's steps may leave the device: those that only lead somewhere. */
final class SharedSteps {
  private SharedSteps() {}

  /** Nothing for a choice, an action, or a tap on something whose words are withheld. */
  static Optional<Sighting> redact(Transition step, ShippedText shipped) {
    ScreenStep screens = step.screens();
    Node tapped = screens.tapped();
    if (tapped != null && !leadsSomewhere(step)) {
      return Optional.empty();
    }
    Sighting before = Redactor.redact(screens.before(), shipped);
    int node = tapped == null ? -1 : Scrapes.placeOf(tapped, screens.before());
    if (tapped != null
        && Scrapes.decode(before.getOutline()).nodes().get(node).title().equals(Digests.WITHHELD)) {
      return Optional.empty();
    }
    Sighting after = Redactor.redact(screens.after(), shipped);
    return Optional.of(
        Sightings.check(
            before.toBuilder()
                .setOutline(Scrapes.withStep(before.getOutline(), node, after.getOutline()))
                .addAllWords(after.getWordsList())
                .build()));
  }

  /**
   * A tap that changed nothing counts too, as a failure. One that altered the same screen does not:
   * it may be the key of a keypad, or a choice that no trait gives away.
   */
  private static boolean leadsSomewhere(Transition step) {
    ScreenStep screens = step.screens();
    Control control = step.control().orElse(null);
    if (control == null
        || Effect.of(control, step.from()) != Effect.MOVES
        || control.label().chars().anyMatch(Character::isDigit)
        || screens.before().asksForPassword()) {
      return false;
    }
    return (control.label().length() > 1
            && screens.before().identity().isIdenticalTo(screens.after().identity()))
        || Effect.between(control, step.from(), step.to()) == Effect.MOVES;
  }
}
