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
 * @param answer the button of the app's own "are you sure?", if the target is known to raise one
 * @param sure the words leave no real doubt
 * @param whole every word that matters is accounted for
 * @param risky the target may delete, pay, send, call or sign out, so the user must agree first
 * @param unaccounted the words that matter and that nothing on the route explains
 */
public record Route(
    List<Leg> legs,
    List<Control> targets,
    DesiredState desiredState,
    @Nullable Control answer,
    boolean sure,
    boolean whole,
    boolean risky,
    List<String> unaccounted) {
  /**
   * A tap, or the back key if there is no control, and the screen that it should lead to.
   *
   * @param named the command names it, so no other way will do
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
}
