package org.sayso.engine.act;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sayso.core.route.Control;
import org.sayso.core.screen.Node;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Asks about a route, or follows it to its end. */
final class RouteRunner {
  private final Actor actor;
  private final DriverSession driver;
  private final RouteSource routes;
  private final AppMaps maps;

  RouteRunner(Actor actor, DriverSession driver, RouteSource routes, AppMaps maps) {
    this.actor = actor;
    this.driver = driver;
    this.routes = routes;
    this.maps = maps;
  }

  /** {@code approved} says that the user was asked about this route, and said yes. */
  Outcome follow(Plan.FollowRoute plan, boolean approved) {
    var walk = new Walk(driver);
    return follow(
        plan.route(),
        walk,
        () ->
            approved
                ? arrive(plan.route(), plan.said(), walk, true)
                : arriveOrPlanAgain(plan.route(), plan.said(), walk));
  }

  private Outcome follow(Route route, Walk walk, Supplier<Outcome> onceThere) {
    return walk.along(route.legs(), route.goal(), maps.of(driver.scene().screen()))
        ? onceThere.get()
        : walk.failure(Walk.nameOf(route.goal())).after(walk.steps());
  }

  /** A control that the map knows may be gone from this device's screen, while another fits too. */
  private Outcome arriveOrPlanAgain(Route route, Words said, Walk walk) {
    Control first = route.targets().get(0);
    if (walk.seek(first).isPresent()) {
      return arrive(route, said, walk, false);
    }
    return routes
        .plan(driver.scene(), said, List.of(), Set.of(first.key()))
        .filter(other -> needsNoQuestion(other, said) && !walk.isStopped())
        .map(other -> follow(other, walk, () -> arrive(other, said, walk, false)))
        .orElseGet(() -> walk.failure(Walk.nameOf(first)).after(walk.steps()));
  }

  /**
   * Words left over may name something on a screen that the map lacks, such as a dialog's option.
   */
  private Outcome arrive(Route route, Words said, Walk walk, boolean approved) {
    Outcome outcome = new RouteEnd(actor, driver, walk, approved).carryOut(route);
    Optional<Route> rest =
        outcome.isDone() && !route.whole() && !route.goal().isChoice() && walk.isInApp()
            ? routes
                .plan(driver.scene(), said, route.taps(), Set.of())
                .filter(more -> more.legs().isEmpty() && needsNoQuestion(more, said))
            : Optional.empty();
    return rest.map(more -> arrive(more, said, walk, false))
        .orElseGet(() -> outcome.after(walk.steps()));
  }

  private boolean needsNoQuestion(Route route, Words said) {
    return route.whole() && !actor.wouldAsk(RouteSource.proposal(driver.scene(), route, said));
  }

  /** Names the route's targets, and shows its first step. */
  Outcome question(Route route) {
    Scene scene = driver.scene();
    List<Control> taps = new ArrayList<>(route.taps());
    String spoken =
        Stream.concat(
                route.legs().stream().filter(Route.Leg::named).map(Route.Leg::control),
                route.targets().stream())
            .filter(Objects::nonNull)
            .map(control -> '"' + Walk.nameOf(control) + '"')
            .collect(joining(", "));
    boolean goesBack = !route.legs().isEmpty() && route.legs().get(0).control() == null;
    Optional<UiElement> first =
        goesBack ? Optional.empty() : RouteSource.inSight(scene, taps.get(0));
    Optional<Action> action =
        goesBack
            ? Optional.of(Action.Key.BACK)
            : first.isPresent()
                ? first.map(element -> ElementAction.tap(scene, element))
                : scene
                    .scrollables(Direction.DOWN)
                    .findFirst()
                    .map(list -> new Action.Scroll(list, Direction.DOWN));
    if (!action.isPresent()) {
      return driver.refuse(Reply.NO_MATCH);
    }
    if (route.answer() != null) {
      taps.add(route.answer());
    }
    Node target = action.get() instanceof Action.OnNode on ? on.node() : null;
    return new Outcome.Confirm(
        scene.language().say(Reply.CONFIRM, spoken),
        List.of(),
        new Outcome.Step(scene.screen(), action.get(), target),
        taps.stream().skip(first.isPresent() ? 1 : 0).map(Control::text).collect(toList()));
  }
}
