package org.sayso.engine.act;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.sayso.core.route.Control;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.route.Route;

/** Follows a route to its end. */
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
        : walk.failure(route.goal().name()).after(walk.steps());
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
        .orElseGet(() -> walk.failure(first.name()).after(walk.steps()));
  }

  /**
   * Words left over may name something on a screen that the map lacks, such as a dialog's option.
   */
  private Outcome arrive(Route route, Words said, Walk walk, boolean approved) {
    Outcome outcome = new RouteEnd(actor, driver, walk, route, approved).carryOut();
    if (!outcome.isDone()
        || route.unaccounted().isEmpty()
        || route.goal().isChoice()
        || !walk.isInApp()) {
      return outcome.after(walk.steps());
    }
    return routes
        .plan(driver.scene(), said, route.taps(), Set.of())
        .filter(
            rest -> rest.legs().isEmpty() && rest.unaccounted().size() < route.unaccounted().size())
        .map(
            rest ->
                needsNoQuestion(rest, said)
                    ? arrive(rest, said, walk, false)
                    : actor
                        .step(RouteSource.proposal(driver.scene(), rest, said))
                        .after(walk.steps()))
        .orElseGet(() -> outcome.after(walk.steps()));
  }

  private boolean needsNoQuestion(Route route, Words said) {
    return route.whole() && !actor.wouldAsk(RouteSource.proposal(driver.scene(), route, said));
  }
}
