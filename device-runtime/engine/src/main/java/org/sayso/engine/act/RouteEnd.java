package org.sayso.engine.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.screen.Trait;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.RouteSource;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.route.DesiredState;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** The end of a route: taps its targets, and then the OK or Save that makes a choice count. */
final class RouteEnd {
  /** A dialog's OK, that of the dialog beneath, and the page's Save. */
  private static final int MAX_COMMITS = 3;

  private final DriverSession driver;
  private final Actor actor;
  private final Walk walk;
  private final Route route;
  private final boolean approved;

  /** {@code approved} says that the user was asked about this route, and said yes. */
  RouteEnd(Actor actor, DriverSession driver, Walk walk, Route route, boolean approved) {
    this.driver = driver;
    this.actor = actor;
    this.walk = walk;
    this.route = route;
    this.approved = approved;
  }

  /** The steps are added to the walk's, and so are not in the outcome. */
  Outcome carryOut() {
    return pickFrom(0);
  }

  private Outcome pickFrom(int index) {
    Control target = route.targets().get(index);
    Optional<UiElement> element = walk.seek(target).filter(found -> walk.hasLabelOf(target));
    if (!element.isPresent()) {
      return walk.failure(target.name());
    }
    Outline chosenIn = walk.here();
    boolean last = index == route.targets().size() - 1;
    Function<Outcome, Outcome> rest = done -> last ? finish(chosenIn, done) : pickFrom(index + 1);
    Outcome outcome = press(element.get(), target);
    if (!outcome.isQuestion()) {
      return outcome.isDone() ? rest.apply(outcome) : outcome;
    }
    // The steps so far are told with the question, and the rest with its answer.
    return actor.then(
        outcome,
        done -> {
          walk.steps().clear();
          walk.steps().addAll(done.taken());
          return rest.apply(new Outcome.Acted(done.message(), List.of())).after(walk.steps());
        });
  }

  private Outcome press(UiElement element, Control target) {
    boolean agreed = target.risky() && (approved || !route.risky());
    Scene before = driver.scene();
    Optional<UiElement> toggle =
        element
            .node()
            .toggle()
            .flatMap(
                node -> before.elements().stream().filter(part -> part.node() == node).findFirst());
    if (target.kind() == Control.Kind.SWITCH && toggle.isPresent()) {
      return flip(toggle.get(), agreed);
    }
    // Picking the option that is set does no harm, and closes a dialog that has no OK.
    Outcome tapped = tap(element, agreed);
    boolean tookEffect =
        !tapped.isDone()
            || !driver.isLive()
            || driver.await(
                () ->
                    target.isChoice()
                        ? !showsUnchecked(target)
                        : !driver.scene().looksLike(before));
    if (tookEffect) {
      return tapped;
    }
    // A button may do its work out of sight, but an option that stays unticked wasn't taken.
    String message = tapped.message() + " " + driver.language().say(Reply.NO_CHANGE);
    return target.isChoice() ? new Outcome.NoMatch(message) : new Outcome.Acted(message, List.of());
  }

  private boolean showsUnchecked(Control option) {
    return RouteSource.inSight(driver.scene(), option)
        .flatMap(element -> element.node().toggle())
        .filter(toggle -> !toggle.is(Trait.CHECKED))
        .isPresent();
  }

  private Outcome flip(UiElement toggle, boolean agreed) {
    Command command =
        switch (route.desiredState()) {
          case ON -> Command.TURN_ON;
          case OFF -> Command.TURN_OFF;
          case FLIP, UNSAID -> Command.TOGGLE;
        };
    Proposal flip = proposal(toggle, ElementAction.flip(command), agreed);
    return take(route.desiredState() == DesiredState.UNSAID ? flip.with(Confidence.WEAK) : flip);
  }

  private Outcome tap(UiElement target, boolean agreed) {
    return take(proposal(target, ElementAction.touch(Command.TAP), agreed));
  }

  /**
   * Unless the user has agreed to it, the element is checked as it shows, whatever the map said.
   */
  private Proposal proposal(UiElement target, ElementAction action, boolean agreed) {
    return Proposal.of(
        Source.ROUTE,
        Plan.OnElement.of(driver.scene(), Resolution.among(List.of(target), agreed), action));
  }

  private Outcome take(Proposal step) {
    Outcome outcome = actor.step(step);
    walk.steps().addAll(outcome.taken());
    if (outcome instanceof Outcome.Stopped) {
      return new Outcome.NoMatch(outcome.message());
    }
    return outcome instanceof Outcome.Acted
        ? new Outcome.Acted(outcome.message(), List.of())
        : outcome;
  }

  private Outcome finish(Outline chosenIn, Outcome picked) {
    if (picked instanceof Outcome.Told && walk.steps().isEmpty()) {
      return picked;
    }
    Control answer = route.answer();
    Outcome rest = picked;
    if (answer != null
        && approved
        && driver.await(() -> walk.here().floats() && walk.hasLabelOf(answer))) {
      rest =
          walk.seek(answer)
              .map(yes -> tap(yes, true))
              .orElseGet(() -> walk.failure(answer.label()));
    } else if (route.goal().isChoice()) {
      rest = commit(route.goal(), chosenIn, picked.message());
    }
    return rest.isDone()
        ? new Outcome.Acted((picked.message() + " " + shown(chosenIn)).trim(), List.of())
        : rest;
  }

  /**
   * What the screen has to say now: the setting's value, or the title of a page that has opened.
   */
  private String shown(Outline chosenIn) {
    Outline here = walk.here();
    Control setting = route.setting();
    if (setting != null) {
      return here.controls().stream()
          .filter(
              row ->
                  row.key().equals(setting.key())
                      && row.heading().equals(setting.heading())
                      && !row.detail().isEmpty())
          .map(row -> '"' + row.name() + "\": " + row.detail() + ".")
          .findFirst()
          .orElse("");
    }
    boolean isNews =
        !here.title().isEmpty()
            && !here.title().equalsIgnoreCase(route.goal().label())
            && !here.title().equals(chosenIn.title())
            && walk.passed().stream().noneMatch(here::resembles);
    return isNews ? driver.language().say(Reply.OPENED, '"' + here.title() + '"') : "";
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
          element.isPresent() ? tap(element.get(), false) : walk.failure(button.get().label());
      if (!outcome.isDone()) {
        return outcome;
      }
    }
    return new Outcome.Acted(message, List.of());
  }
}
