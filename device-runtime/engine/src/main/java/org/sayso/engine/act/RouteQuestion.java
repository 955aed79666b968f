package org.sayso.engine.act;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.core.route.Control;
import org.sayso.core.screen.Node;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Asks about a route before any step of it is taken. */
final class RouteQuestion {
  private RouteQuestion() {}

  /** Names what a yes would do, offers the runner-up, and shows the first step. */
  static Outcome about(Route route, DriverSession driver) {
    Scene scene = driver.scene();
    Language language = scene.language();
    List<Control> taps = new ArrayList<>(route.taps());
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
        words(route, language),
        List.of(),
        new Outcome.Step(scene.screen(), action.get(), target),
        taps.stream().skip(first.isPresent() ? 1 : 0).map(Control::text).collect(toList()));
  }

  private static String words(Route route, Language language) {
    String best = command(route, language.grammar());
    Route other = route.runnerUp();
    if (other == null) {
      return language.askWhether(best);
    }
    String next = command(other, language.grammar());
    boolean alike = next.equals(best);
    return language.askWhether(alike ? best + whereabouts(route) : best)
        + " "
        + language.say(Reply.ROUTE_OR, Route.RUNNER_UP, alike ? next + whereabouts(other) : next);
  }

  /** The heading or page that tells two settings of one name apart. */
  private static String whereabouts(Route route) {
    Control setting = route.setting() != null ? route.setting() : route.goal();
    String where =
        setting.heading().isEmpty()
            ? route.legs().stream()
                .map(leg -> leg.to().title())
                .filter(title -> !title.isEmpty())
                .reduce("", (earlier, later) -> later)
            : setting.heading();
    return where.isEmpty() ? "" : " (" + where + ")";
  }

  /** As in: tap "Ann", "Alerts", turn off "Chime". Steps that only lead on are left out. */
  private static String command(Route route, Grammar grammar) {
    List<Control> told = new ArrayList<>();
    for (Route.Leg leg : route.legs()) {
      if (leg.control() != null && (leg.named() || leg.control().equals(route.setting()))) {
        told.add(leg.control());
      }
    }
    told.addAll(route.targets());
    if (route.goal().kind() != Control.Kind.SWITCH) {
      return say(grammar, Command.TAP, told);
    }
    Command verb =
        switch (route.desiredState()) {
          case ON -> Command.TURN_ON;
          case OFF -> Command.TURN_OFF;
          case FLIP -> Command.TOGGLE;
          case UNSAID -> Command.SCROLL_TO;
        };
    told.remove(route.goal());
    String flip = say(grammar, verb, List.of(route.goal()));
    return told.isEmpty() ? flip : say(grammar, Command.TAP, told) + ", " + flip;
  }

  private static String say(Grammar grammar, Command verb, List<Control> controls) {
    return grammar
        .usual(verb)
        .fill(
            Slot.TARGET,
            controls.stream().map(control -> '"' + control.name() + '"').collect(joining(", ")));
  }
}
