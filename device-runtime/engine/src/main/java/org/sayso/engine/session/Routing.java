package org.sayso.engine.session;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;
import org.sayso.core.route.Survey;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.route.AppMap;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.route.Planner;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scrollables;
import org.sayso.engine.scene.UiElement;

/** Decides whether a command is for another screen, and whether to ask before going there. */
final class Routing {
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

  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Scrolling scrolling;
  private final Touching touching;
  private final AppMaps maps;
  private final Planner planner;

  Routing(
      DriverSession stage,
      Dialogue dialogue,
      Scrolling scrolling,
      Touching touching,
      AppMaps maps) {
    this.stage = stage;
    this.dialogue = dialogue;
    this.scrolling = scrolling;
    this.touching = touching;
    this.maps = maps;
    planner = new Planner(stage.language());
  }

  Lookup lookUp(Words said, List<ParsedCommand> orders) {
    return new Lookup(said, orders);
  }

  private Walk walk() {
    return new Walk(stage, scrolling);
  }

  /** One utterance's route, which is planned only if it comes to that. */
  final class Lookup {
    private final Words said;
    private final List<ParsedCommand> orders;
    private boolean planned;
    private @Nullable Route route;

    private Lookup(Words said, List<ParsedCommand> orders) {
      this.said = said;
      this.orders = orders;
    }

    private Optional<Route> route() {
      if (!planned
          && orders.stream()
              .allMatch(order -> order.hasFreeWords() && !NEVER_ROUTED.contains(order.command()))) {
        route = plan(said, List.of(), Set.of()).orElse(null);
      }
      planned = true;
      return Optional.ofNullable(route);
    }

    boolean isWhole() {
      return route().map(Route::whole).orElse(false);
    }

    /**
     * A full match elsewhere beats a partial one here, and a fair one beats a row of weak offers.
     */
    Outcome ifBetterThanTheScreen() {
      return take(
          route()
              .filter(found -> !found.legs().isEmpty() || !walk().find(found.goal()).isPresent())
              .filter(found -> found.whole() || tapsNothingHere()));
    }

    private boolean tapsNothingHere() {
      Resolver resolver = Resolver.forTapping(stage.scene());
      List<Words> targets =
          orders.stream()
              .filter(order -> order.command() == Command.TAP)
              .map(order -> order.get(Slot.TARGET))
              .collect(toList());
      return !targets.isEmpty()
          && targets.stream()
              .noneMatch(
                  target ->
                      resolver.resolve(target).clear()
                          || !resolver.resolveUnprompted(target).isEmpty());
    }

    Outcome ifSure() {
      return take(route().filter(Route::sure));
    }

    Outcome atAll() {
      return take(route());
    }

    /** A route is tried once, wherever in the order of things that is. */
    private Outcome take(Optional<Route> found) {
      route = found.isPresent() ? null : route;
      return found
          .map(planned -> start(planned, said))
          .orElseGet(() -> stage.refuse(Reply.NO_MATCH));
    }
  }

  private Optional<Route> plan(Words said, List<Control> tapped, Set<String> missing) {
    Screen screen = stage.scene().screen();
    AppMap map = maps.of(screen);
    return map.isEmpty()
        ? Optional.empty()
        : planner.plan(said, screen.packageName(), new Survey(screen), map, tapped, missing);
  }

  private Outcome start(Route route, Words said) {
    return route.sure() && !route.risky() ? followUnasked(route, said) : ask(route, said);
  }

  private Outcome followUnasked(Route route, Words said) {
    Walk walk = walk();
    return follow(route, walk, () -> arriveOrPlanAgain(route, said, walk));
  }

  /** A control that the map knows may be gone from this device's screen, while another fits too. */
  private Outcome arriveOrPlanAgain(Route route, Words said, Walk walk) {
    Control first = route.targets().get(0);
    if (walk.seek(first).isPresent()) {
      return arrive(route, said, walk, false);
    }
    return plan(said, List.of(), Set.of(first.key()))
        .filter(other -> isPlain(other) && !walk.isStopped())
        .map(other -> follow(other, walk, () -> arrive(other, said, walk, false)))
        .orElseGet(() -> walk.failure(Walk.nameOf(first)).after(walk.steps()));
  }

  private static boolean isPlain(Route route) {
    return route.sure() && route.whole() && !route.risky();
  }

  private Outcome followApproved(Route route, Words said) {
    Walk walk = walk();
    return follow(route, walk, () -> arrive(route, said, walk, true));
  }

  private Outcome follow(Route route, Walk walk, Supplier<Outcome> onceThere) {
    return walk.along(route.legs(), route.goal(), maps.of(stage.scene().screen()))
        ? onceThere.get()
        : walk.failure(Walk.nameOf(route.goal())).after(walk.steps());
  }

  /**
   * Words left over may name something on a screen that the map lacks, such as a dialog's option.
   */
  private Outcome arrive(Route route, Words said, Walk walk, boolean approved) {
    Outcome outcome = new Arrival(stage, dialogue, touching, walk, approved).carryOut(route);
    Optional<Route> rest =
        outcome.isDone() && !route.whole() && !route.goal().isChoice() && walk.isInApp()
            ? plan(said, route.taps(), Set.of())
                .filter(more -> more.legs().isEmpty() && isPlain(more))
            : Optional.empty();
    return rest.map(more -> arrive(more, said, walk, false))
        .orElseGet(() -> outcome.after(walk.steps()));
  }

  private Outcome ask(Route route, Words said) {
    List<Control> taps = new ArrayList<>(route.taps());
    String spoken =
        Stream.concat(
                route.legs().stream().filter(Route.Leg::named).map(Route.Leg::control),
                route.targets().stream())
            .filter(Objects::nonNull)
            .map(control -> '"' + Walk.nameOf(control) + '"')
            .collect(joining(", "));
    boolean goesBack = !route.legs().isEmpty() && route.legs().get(0).control() == null;
    Optional<UiElement> first = goesBack ? Optional.empty() : walk().find(taps.get(0));
    Optional<Action> action =
        goesBack
            ? Optional.of(Action.Key.BACK)
            : first.isPresent()
                ? first.map(stage::tapping)
                : Scrollables.find(stage.scene(), Direction.DOWN)
                    .map(list -> new Action.Scroll(list, Direction.DOWN));
    if (!action.isPresent()) {
      return stage.refuse(Reply.NO_MATCH);
    }
    if (route.answer() != null) {
      taps.add(route.answer());
    }
    List<String> then =
        taps.stream().skip(first.isPresent() ? 1 : 0).map(Control::text).collect(toList());
    return dialogue.offer(
        new Outcome.Confirm(
            stage.language().say(Reply.CONFIRM, spoken), List.of(), stage.step(action.get()), then),
        () -> followApproved(route, said));
  }
}
