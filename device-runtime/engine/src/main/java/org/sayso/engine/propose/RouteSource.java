package org.sayso.engine.propose;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.route.Control;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.route.AppMap;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.route.DesiredState;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Looks for what the words name in the whole app's graph. */
public final class RouteSource {
  /** A route ends in a tap, which is not what these ask for. */
  private static final Set<Command> NEVER_ROUTED =
      EnumSet.of(
          Command.LONG_PRESS,
          Command.SCROLL_TO,
          Command.SWIPE,
          Command.DRAG,
          Command.ZOOM_IN,
          Command.ZOOM_OUT,
          Command.TYPE,
          Command.TYPE_INTO,
          Command.SPELL);

  private final AppMaps maps;
  private final Planner planner;

  RouteSource(Language language, AppMaps maps) {
    this.maps = maps;
    planner = new Planner(language);
  }

  Optional<Proposal> propose(Utterance said) {
    return route(said).map(route -> proposal(said.scene(), route, said.withoutFiller()));
  }

  public static Proposal proposal(Scene scene, Route route, Words said) {
    boolean goalInSight = route.legs().isEmpty() && inSight(scene, route.goal()).isPresent();
    return new Proposal(
        Source.ROUTE,
        new Plan.FollowRoute(route, said, goalInSight),
        route.sure() ? Confidence.LIKELY : Confidence.WEAK,
        // Such a route only leads to its switch, and the question comes there.
        route.desiredState() == DesiredState.UNSAID ? List.of() : route.unaccounted());
  }

  /** A number can be misheard, so a risky route is confirmed after it. */
  static Proposal picked(Scene scene, Plan.FollowRoute offered, int number) {
    Route route =
        number == 1
            ? offered.route().or(null)
            : number == Route.RUNNER_UP ? offered.route().runnerUp() : null;
    return route == null
        ? Proposal.of(Source.ANSWER, Plan.Refuse.of(scene, Reply.NO_SUCH_NUMBER, number))
        : new Proposal(
            Source.ANSWER, new Plan.FollowRoute(route, offered.said(), false), Confidence.POINTED);
  }

  /** Whether an "and" among the words joins the steps of one route, and not two commands. */
  boolean isOneRoute(Utterance said) {
    return route(said).filter(route -> route.fit() == Route.Fit.WORD_FOR_WORD).isPresent();
  }

  boolean accountsForAll(Utterance said) {
    return route(said).filter(Route::whole).isPresent();
  }

  private Optional<Route> route(Utterance said) {
    boolean routable =
        said.commands().stream()
            .allMatch(parsed -> parsed.hasFreeWords() && !NEVER_ROUTED.contains(parsed.command()));
    return routable
        ? plan(said.scene(), said.withoutFiller(), List.of(), Set.of())
        : Optional.empty();
  }

  /** The best route from this scene. {@link Planner#plan} explains the last two arguments. */
  public Optional<Route> plan(Scene scene, Words said, List<Control> tapped, Set<String> missing) {
    Screen screen = scene.screen();
    AppMap map = maps.of(screen);
    return map.isEmpty()
        ? Optional.empty()
        : planner.plan(said, screen.packageName(), scene.outlineReader(), map, tapped, missing);
  }

  /** The control's element, if it shows and has no twin under the same heading. */
  public static Optional<UiElement> inSight(Scene scene, Control control) {
    OutlineReader reader = scene.outlineReader();
    List<Node> nodes = reader.nodesOf(control.key());
    if (nodes.size() > 1) {
      nodes.removeIf(node -> !reader.controlAt(node).get().heading().equals(control.heading()));
    }
    return nodes.size() == 1
        ? scene.targetFor(nodes.get(0)).filter(element -> element.node() == nodes.get(0))
        : Optional.empty();
  }
}
