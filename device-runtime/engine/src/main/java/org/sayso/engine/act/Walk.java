package org.sayso.engine.act;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Outline;
import org.sayso.core.text.Folding;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.route.AppMap;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.UiElement;

/** Takes a route's legs one by one, checks where each led, and plans again after a surprise. */
final class Walk {
  private static final int MAX_SURPRISES = 3;

  private final DriverSession driver;
  private final Scroller scroller;
  private final String app;
  private final List<Outcome.Step> steps = new ArrayList<>();
  private final List<Outline> passed = new ArrayList<>();

  /** Starts on the current screen, and keeps to its app. */
  Walk(DriverSession driver) {
    this.driver = driver;
    scroller = new Scroller(driver);
    app = driver.scene().screen().packageName();
  }

  List<Outcome.Step> steps() {
    return steps;
  }

  /** The screens that it has left behind, as they were. */
  List<Outline> passed() {
    return passed;
  }

  Outline here() {
    return driver.scene().outlineReader().outline();
  }

  /** Goes to a screen by steps that only move. False if it knows no way, or got lost. */
  boolean to(Outline place, AppMap map) {
    return Planner.reach(place::isSamePlace, here(), map, Set.of(), Set.of())
        .map(legs -> !legs.isEmpty() && along(legs, place::isSamePlace, map))
        .orElse(false);
  }

  /** Whether it got to where {@code goal} is. */
  boolean along(List<Route.Leg> legs, Control goal, AppMap map) {
    return legs.isEmpty()
        || along(
            legs,
            place ->
                place.resembles(legs.get(legs.size() - 1).to())
                    && place.control(goal.key()).isPresent(),
            map);
  }

  private boolean along(List<Route.Leg> legs, Predicate<Outline> end, AppMap map) {
    Deque<Route.Leg> ahead = new ArrayDeque<>(legs);
    Set<String> avoided = new HashSet<>();
    for (int surprises = 0; !ahead.isEmpty(); ) {
      Route.Leg leg = ahead.element();
      boolean pressed = press(leg.control());
      if (pressed && driver.await(() -> isAt(leg.to()))) {
        ahead.remove();
        continue;
      }
      if (driver.wasStopped() || !isInApp() || ++surprises > MAX_SURPRISES) {
        return false;
      }
      // A named step that led somewhere else was still taken. One that did nothing wasn't.
      if (pressed
          && !driver
              .scene()
              .screen()
              .identity()
              .isIdenticalTo(steps.get(steps.size() - 1).screen().identity())) {
        ahead.remove();
      }
      avoided.add(keyOf(leg));
      Set<String> named = ahead.stream().filter(Route.Leg::named).map(Walk::keyOf).collect(toSet());
      Optional<List<Route.Leg>> detour = Planner.reach(end, here(), map, named, avoided);
      if (!detour.isPresent()) {
        return false;
      }
      ahead = new ArrayDeque<>(detour.get());
    }
    return true;
  }

  private static String keyOf(Route.Leg leg) {
    Control control = leg.control();
    return control == null ? "" : control.key();
  }

  private boolean isAt(Outline expected) {
    return isInApp() && (here().isSamePlace(expected) || here().resembles(expected));
  }

  boolean isInApp() {
    return driver.scene().screen().packageName().equals(app);
  }

  /** What the map says of a control counts only while the control itself agrees. */
  private boolean press(@Nullable Control control) {
    if (control == null) {
      return !isStopped() && !here().form() && take(Action.Key.BACK);
    }
    Optional<UiElement> element = seek(control);
    Optional<Effect> effect =
        element
            .flatMap(found -> driver.scene().outlineReader().controlAt(found.node()))
            .map(live -> Effect.of(live, here()));
    boolean harmless =
        effect.isPresent()
            && (effect.get() == Effect.MOVES
                || (effect.get() == Effect.of(control, here()) && hasLabelOf(control)));
    return harmless && take(ElementAction.tap(driver.scene(), element.get()));
  }

  private boolean take(Action action) {
    passed.add(here());
    steps.addAll(driver.perform(action, "").steps());
    return true;
  }

  /** Scrolls to the control if need be. Nothing once the user has said stop. */
  Optional<UiElement> seek(Control control) {
    if ((control.scrolls() || here().control(control.key()).isPresent()) && !isStopped()) {
      scroller.search(Scroller.DOWN_THEN_UP, steps, () -> find(control).isPresent());
    }
    return isStopped() ? Optional.empty() : find(control);
  }

  boolean isStopped() {
    return !steps.isEmpty() && driver.stopsWithin(Duration.ZERO);
  }

  private Optional<UiElement> find(Control control) {
    return isInApp() ? RouteSource.inSight(driver.scene(), control) : Optional.empty();
  }

  /** One button may say "Play" now and "Pause" later. */
  boolean hasLabelOf(Control control) {
    return here()
        .control(control.key())
        .filter(live -> Folding.fold(live.label()).equals(Folding.fold(control.label())))
        .isPresent();
  }

  /** Says where the walk ended. */
  Outcome failure(String wanted) {
    Language language = driver.language();
    String where =
        here().title().isEmpty() ? language.say(Reply.THIS_SCREEN) : '"' + here().title() + '"';
    return driver.wasStopped()
        ? driver.refuse(Reply.ROUTE_STOPPED, where)
        : driver.refuse(Reply.ROUTE_LOST, '"' + wanted + '"', where);
  }
}
