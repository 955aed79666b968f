package org.sayso.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sayso.core.route.Control;
import org.sayso.core.route.LabelWords;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Survey;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.route.Route;
import org.sayso.engine.route.Wish;
import org.sayso.engine.scene.Risks;
import org.sayso.engine.scene.UiElement;

/** The end of a route: taps its targets, and then the OK or Save that makes a choice count. */
final class Arrival {
  /** A dialog's OK, that of the dialog beneath, and the page's Save. */
  private static final int MAX_COMMITS = 3;

  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Touching touching;
  private final Walk walk;
  private final boolean approved;

  /** {@code approved} says that the user was asked about this route, and said yes. */
  Arrival(DriverSession stage, Dialogue dialogue, Touching touching, Walk walk, boolean approved) {
    this.stage = stage;
    this.dialogue = dialogue;
    this.touching = touching;
    this.walk = walk;
    this.approved = approved;
  }

  /** The steps are added to the walk's, and so are not in the outcome unless it is a question. */
  Outcome carryOut(Route route) {
    String message = "";
    Outline chosenIn = walk.here();
    for (Control target : route.targets()) {
      Optional<UiElement> thing = walk.seek(target).filter(found -> walk.hasLabelOf(target));
      if (!thing.isPresent()) {
        return walk.failure(Walk.nameOf(target));
      }
      chosenIn = walk.here();
      Outcome outcome =
          press(
              thing.get(),
              route.wish(),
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
        && stage.await(() -> walk.here().floats() && walk.hasLabelOf(answer))) {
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

  private Outcome press(UiElement thing, Wish wish, boolean last, boolean vetted) {
    Node toggle = Survey.toggleOf(thing.node()).orElse(null);
    if (toggle == null) {
      return tap(thing, Reply.TAPPED, vetted);
    }
    boolean on = toggle.is(Trait.CHECKED);
    String type = toggle.view().className();
    if (type.endsWith("RadioButton")) {
      // Picking the option that is set does no harm, and closes a dialog that has no OK.
      return wish == Wish.OFF
          ? stage.refuse(Reply.NOT_A_SWITCH, mention(thing))
          : on && !last ? already(thing, true) : tap(thing, Reply.TAPPED, vetted);
    }
    boolean wanted =
        wish == Wish.ON || (wish == Wish.FLIP && (!on || type.endsWith("CheckedTextView")));
    return on == wanted
        ? already(thing, on)
        : tap(thing, on ? Reply.TURNED_OFF : Reply.TURNED_ON, vetted);
  }

  private Outcome already(UiElement thing, boolean on) {
    return new Outcome.Told(
        stage.language().say(on ? Reply.ALREADY_ON : Reply.ALREADY_OFF, mention(thing)),
        on ? Command.TURN_ON : Command.TURN_OFF,
        stage.element(thing),
        List.of());
  }

  private static String mention(UiElement thing) {
    return thing.mention().replaceFirst(" (ON|OFF)\"$", "\"");
  }

  /** What looks risky on the screen itself is asked about, whatever the map said of it. */
  private Outcome tap(UiElement thing, Reply reply, boolean vetted) {
    if (!vetted && Risks.ofTapping(thing, stage.scene())) {
      return dialogue.settle(
          Resolution.among(List.of(thing), false), touching.plan(Command.TAP, () -> {}));
    }
    Outcome.Acted acted = stage.tap(thing, stage.language().say(reply, mention(thing)));
    walk.steps().addAll(acted.steps());
    return new Outcome.Acted(acted.message(), List.of());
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
                              LabelWords.commits(control)
                                  && (here.floats() || !before.control(control.key()).isPresent()))
                      .findFirst());
      if (!button.isPresent()) {
        break;
      }
      opened.removeIf(here::resembles);
      Optional<UiElement> thing = walk.seek(button.get());
      Outcome outcome =
          thing.isPresent()
              ? tap(thing.get(), Reply.TAPPED, false)
              : walk.failure(button.get().label());
      if (!outcome.isDone()) {
        return outcome;
      }
    }
    return new Outcome.Acted(message, List.of());
  }
}
