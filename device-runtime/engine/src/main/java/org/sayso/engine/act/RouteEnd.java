package org.sayso.engine.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.route.DesiredState;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.UiElement;

/** The end of a route: taps its targets, and then the OK or Save that makes a choice count. */
final class RouteEnd {
  /** A dialog's OK, that of the dialog beneath, and the page's Save. */
  private static final int MAX_COMMITS = 3;

  private final DriverSession driver;
  private final Actor actor;
  private final Walk walk;
  private final boolean approved;

  /** {@code approved} says that the user was asked about this route, and said yes. */
  RouteEnd(Actor actor, DriverSession driver, Walk walk, boolean approved) {
    this.driver = driver;
    this.actor = actor;
    this.walk = walk;
    this.approved = approved;
  }

  /** The steps are added to the walk's, and so are not in the outcome unless it is a question. */
  Outcome carryOut(Route route) {
    String message = "";
    Outline chosenIn = walk.here();
    for (Control target : route.targets()) {
      Optional<UiElement> element = walk.seek(target).filter(found -> walk.hasLabelOf(target));
      if (!element.isPresent()) {
        return walk.failure(Walk.nameOf(target));
      }
      chosenIn = walk.here();
      Outcome outcome =
          press(
              element.get(),
              route.desiredState(),
              target.equals(route.goal()),
              target.risky() && (approved || !route.risky()));
      if (!outcome.isDone()
          || (outcome instanceof Outcome.Told
              && walk.steps().isEmpty()
              && route.targets().size() == 1)) {
        return outcome;
      }
      message = outcome.message();
    }
    Control answer = route.answer();
    if (answer != null
        && approved
        && driver.await(() -> walk.here().floats() && walk.hasLabelOf(answer))) {
      Optional<UiElement> yes = walk.seek(answer);
      if (!yes.isPresent()) {
        return walk.failure(answer.label());
      }
      tap(yes.get(), Reply.TAPPED, true);
    }
    return route.goal().isChoice()
        ? commit(route.goal(), chosenIn, message)
        : new Outcome.Acted(message, List.of());
  }

  private Outcome press(
      UiElement element, DesiredState desiredState, boolean last, boolean agreed) {
    Node toggle = element.node().toggle().orElse(null);
    if (toggle == null) {
      return tap(element, Reply.TAPPED, agreed);
    }
    boolean on = toggle.is(Trait.CHECKED);

    if (toggle.role() == Role.RADIO) {
      // Picking the option that is set does no harm, and closes a dialog that has no OK.
      return desiredState == DesiredState.OFF
          ? driver.refuse(Reply.NOT_A_SWITCH, mention(element))
          : on && !last ? already(element, true) : tap(element, Reply.TAPPED, agreed);
    }
    boolean wanted =
        desiredState == DesiredState.ON
            || (desiredState == DesiredState.FLIP && (!on || toggle.role() == Role.CHECKED_TEXT));
    return on == wanted
        ? already(element, on)
        : tap(element, on ? Reply.TURNED_OFF : Reply.TURNED_ON, agreed);
  }

  private Outcome already(UiElement element, boolean on) {
    return ElementAction.alreadySet(driver.scene(), element, mention(element), on);
  }

  private static String mention(UiElement element) {
    return element.mention().replaceFirst(" (ON|OFF)\"$", "\"");
  }

  /**
   * Unless the user has agreed to it, the element is checked as it shows, whatever the map said.
   */
  private Outcome tap(UiElement target, Reply reply, boolean agreed) {
    ElementAction tap =
        (scene, element) ->
            new Plan.Perform(
                ElementAction.tap(scene, element), scene.language().say(reply, mention(element)));
    Plan plan = Plan.OnElement.of(driver.scene(), Resolution.among(List.of(target), agreed), tap);
    Outcome outcome = actor.step(Proposal.of(Source.ROUTE, plan));
    walk.steps().addAll(outcome.taken());
    return outcome.isDone() ? new Outcome.Acted(outcome.message(), List.of()) : outcome;
  }

  /** A dialog that the choice itself raised, such as a warning, is left for the user to answer. */
  private Outcome commit(Control choice, Outline chosenIn, String message) {
    List<Outline> opened = new ArrayList<>(walk.passed());
    opened.add(chosenIn);
    for (int commits = 0; commits < MAX_COMMITS && walk.isInApp(); commits++) {
      Outline here = walk.here();
      Optional<Outline> earlier =
          opened.stream()
              .filter(
                  before ->
                      here.resembles(before)
                          && (!here.floats()
                              || here.isSamePlace(before)
                              || here.control(choice.key()).isPresent()))
              .reduce((first, later) -> later);
      Optional<Control> button =
          earlier.flatMap(
              before ->
                  here.controls().stream()
                      .filter(
                          control ->
                              control.commits()
                                  && (here.floats() || !before.control(control.key()).isPresent()))
                      .findFirst());
      if (!button.isPresent()) {
        break;
      }
      opened.removeIf(here::resembles);
      Optional<UiElement> element = walk.seek(button.get());
      Outcome outcome =
          element.isPresent()
              ? tap(element.get(), Reply.TAPPED, false)
              : walk.failure(button.get().label());
      if (!outcome.isDone()) {
        return outcome;
      }
    }
    return new Outcome.Acted(message, List.of());
  }
}
