package org.sayso.engine.act;

import java.util.Comparator;
import java.util.Optional;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.App;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * Does what should have a visible result, and reports that result only if the screen then shows it.
 * A saved screen or a recording can't answer, so there the reply says what a phone would do.
 */
final class ReadBack {
  private ReadBack() {}

  static Outcome flip(DriverSession driver, Plan.Flip flip) {
    Outcome.Acted tapped = driver.perform(flip.tap());
    if (!driver.isLive()
        || driver.await(
            () -> stateOf(flip.toggle(), driver.scene()).equals(Optional.of(flip.on())))) {
      return tapped;
    }
    String message = driver.language().say(Reply.TAPPED, flip.toggle().mention());
    // A switch that is out of sight may be waiting for an answer to the dialog that it raised.
    return stateOf(flip.toggle(), driver.scene()).isPresent()
        ? new Outcome.Stopped(
            message + " " + driver.language().say(Reply.NO_CHANGE), tapped.steps())
        : new Outcome.Acted(message, tapped.steps());
  }

  static Outcome open(DriverSession driver, Plan.Perform plan, App app) {
    Scene before = driver.scene();
    Outcome.Acted opened = driver.perform(plan);
    boolean shows =
        !driver.isLive()
            || driver.await(
                () ->
                    driver.scene().screen().packageName().equals(app.packageName())
                        || !driver.scene().looksLike(before));
    return shows
        ? opened
        : new Outcome.Stopped(driver.language().say(Reply.NO_CHANGE), opened.steps());
  }

  /** The switch is found again by its name or else its place, since either may change with it. */
  private static Optional<Boolean> stateOf(UiElement toggle, Scene now) {
    return now.elements().stream()
        .filter(other -> other.node().is(Trait.CHECKABLE))
        .filter(other -> other.title().equals(toggle.title()) || other.area().equals(toggle.area()))
        .min(
            Comparator.comparing((UiElement other) -> !other.title().equals(toggle.title()))
                .thenComparingInt(other -> Math.abs(other.area().top() - toggle.area().top())))
        .map(other -> other.node().is(Trait.CHECKED));
  }
}
