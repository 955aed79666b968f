package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;

/**
 * The steps to what a command names.
 *
 * @param legs the steps that only get there
 * @param targets what to tap there: one control, or several options of one dialog
 * @param setting the step that opens the options, if the goal is one: "Font size" for "Large"
 * @param answer the button of the app's own "are you sure?", if the target is known to raise one
 * @param sure it is very likely the goal, and the words spell out what is done there and on the way
 * @param risky a step may delete, pay, send, call or sign out, so the user must agree first
 * @param unaccounted the words that matter and that nothing on the route explains
 * @param runnerUp another route that is likely enough to be offered too
 */
public record Route(
    List<Leg> legs,
    List<Control> targets,
    @Nullable Control setting,
    DesiredState desiredState,
    @Nullable Control answer,
    boolean sure,
    Fit fit,
    boolean risky,
    List<String> unaccounted,
    @Nullable Route runnerUp) {

  /** What the user says to take the runner-up, where a yes or "one" takes the route itself. */
  public static final int RUNNER_UP = 2;

  /** How much of the command it explains, which settles a contest with other sources. */
  public enum Fit {
    LOOSE,
    /** It shares more with the command than a value or a chance word. */
    ON_TOPIC,
    /** It is probably the goal, and each word that matters is on the route or the app's subject. */
    WHOLE,
    /** As well as that, no word is off the route, so none can be a second command. */
    WORD_FOR_WORD
  }

  public boolean whole() {
    return fit == Fit.WHOLE || fit == Fit.WORD_FOR_WORD;
  }

  /**
   * A tap, or the back key if there is no control, and the screen that it should lead to.
   *
   * @param named the command or the question names it, so no other way will do
   */
  public record Leg(@Nullable Control control, Outline to, boolean named) {}

  /** All that it taps, in order. */
  public List<Control> taps() {
    return Stream.concat(legs.stream().map(Leg::control).filter(Objects::nonNull), targets.stream())
        .collect(toList());
  }

  public Control goal() {
    return targets.get(targets.size() - 1);
  }

  public Route or(@Nullable Route other) {
    return new Route(
        legs, targets, setting, desiredState, answer, sure, fit, risky, unaccounted, other);
  }
}
