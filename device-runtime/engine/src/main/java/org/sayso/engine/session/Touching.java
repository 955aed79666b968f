package org.sayso.engine.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.resolve.Resolver;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** Commands that touch one element: tap, hold, focus, switches and sliders. */
final class Touching {
  private static final int PERCENT = 100;

  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Targeting targeting;
  private final Overlays overlays;

  Touching(DriverSession stage, Dialogue dialogue, Targeting targeting, Overlays overlays) {
    this.stage = stage;
    this.dialogue = dialogue;
    this.targeting = targeting;
    this.overlays = overlays;
  }

  /** {@code command} is a tap, long press or focus. */
  Outcome touch(Command command, Words target) {
    Optional<Point> square = targeting.square(target);
    if (square.isPresent()) {
      return touchSquare(command, square.get(), targeting.number(target).getAsInt());
    }
    Resolver resolver = Resolver.forTapping(stage.scene());
    Resolution found = targeting.find(target, resolver);
    // The user meant the greyed-out button that they named, and not one that is merely like it.
    boolean namesADisabledOne =
        !found.verbatim()
            && Resolver.forLooking(stage.scene()).byLabel(target).candidates().stream()
                .anyMatch(thing -> thing.control() != null && !thing.isUsable());
    return found.isEmpty() || (namesADisabledOne && !targeting.number(target).isPresent())
        ? targeting.explain(target)
        : dialogue.settle(found, plan(command, () -> {}));
  }

  /** {@code afterwards} runs if it comes to the touch. */
  Dialogue.Plan plan(Command command, Runnable afterwards) {
    return planThen(
        command,
        touched -> {
          afterwards.run();
          return touched;
        });
  }

  /** {@code rest} gets the outcome of the touch, and gives that of the whole command. */
  Dialogue.Plan planThen(Command command, Function<Outcome.Acted, Outcome> rest) {
    return new Dialogue.Plan() {
      @Override
      public Outcome carryOut(UiElement thing) {
        return rest.apply(
            stage.perform(
                action(command, thing), stage.language().say(reply(command), thing.mention())));
      }

      @Override
      public Optional<Outcome.Step> riskyStep(UiElement thing) {
        return command == Command.FOCUS
            ? Optional.empty()
            : Optional.of(stage.step(action(command, thing)));
      }
    };
  }

  private Action action(Command command, UiElement thing) {
    return switch (command) {
      case LONG_PRESS -> new Action.LongPress(thing.node(), stage.scene().touchPoint(thing));
      case FOCUS -> new Action.Focus(thing.node());
      default -> stage.tapping(thing);
    };
  }

  private static Reply reply(Command command) {
    return command == Command.LONG_PRESS
        ? Reply.HELD
        : command == Command.FOCUS ? Reply.FOCUSED : Reply.TAPPED;
  }

  private Outcome touchSquare(Command command, Point at, int square) {
    Action action =
        command == Command.LONG_PRESS ? new Action.LongPressAt(at) : new Action.TapAt(at);
    String message =
        stage.language().say(reply(command), stage.language().say(Reply.GRID_CELL, square));
    overlays.closeGrid();
    Optional<UiElement> under = stage.scene().controlAt(at);
    if (!under.isPresent()) {
      return stage.perform(action, message);
    }
    return dialogue.settle(
        Resolution.among(List.of(under.get()), false),
        guarded(
            thing -> new Outcome.Step(stage.scene().screen(), action, thing.node()),
            thing -> message));
  }

  private Dialogue.Plan guarded(
      Function<UiElement, Outcome.Step> step, Function<UiElement, String> message) {
    return new Dialogue.Plan() {
      @Override
      public Outcome carryOut(UiElement thing) {
        return stage.perform(step.apply(thing), message.apply(thing));
      }

      @Override
      public Optional<Outcome.Step> riskyStep(UiElement thing) {
        return Optional.of(step.apply(thing));
      }
    };
  }

  /** Looks at the switch first, and leaves it alone if it is as wanted. */
  Outcome flip(Command command, Words target) {
    Resolution found = targeting.find(target, Resolver.forSwitching(stage.scene()));
    Resolution named = Resolver.forLooking(stage.scene()).byLabel(target);
    if (!found.verbatim() && !named.isEmpty() && !targeting.number(target).isPresent()) {
      return stage.refuse(Reply.NOT_A_SWITCH, named.best().mention());
    }
    return flip(command, found);
  }

  Outcome flip(Command command, Resolution switches) {
    return dialogue.settle(
        switches,
        new Dialogue.Plan() {
          @Override
          public Outcome carryOut(UiElement toggle) {
            boolean on = toggle.node().is(Trait.CHECKED);
            if (isAsWanted(command, toggle)) {
              return new Outcome.Told(
                  stage.language().say(on ? Reply.ALREADY_ON : Reply.ALREADY_OFF, toggle.mention()),
                  command,
                  stage.element(toggle),
                  List.of());
            }
            if (on && toggle.shape() == Shape.RADIO) {
              return stage.refuse(Reply.NOT_A_SWITCH, toggle.mention());
            }
            return stage.perform(
                tap(toggle),
                stage.language().say(on ? Reply.TURNED_OFF : Reply.TURNED_ON, toggle.mention()));
          }

          @Override
          public Optional<Outcome.Step> riskyStep(UiElement toggle) {
            return isAsWanted(command, toggle)
                ? Optional.empty()
                : Optional.of(stage.step(tap(toggle)));
          }
        });
  }

  private static boolean isAsWanted(Command command, UiElement toggle) {
    return command != Command.TOGGLE
        && toggle.node().is(Trait.CHECKED) == (command == Command.TURN_ON);
  }

  private Action tap(UiElement toggle) {
    return action(Command.TAP, stage.scene().controlOf(toggle));
  }

  Outcome slide(Words target, int percent) {
    Resolution found = targeting.find(target, Resolver.forShape(stage.scene(), Shape.SLIDER));
    if (!found.isEmpty() && percent > PERCENT) {
      return stage.refuse(Reply.SLIDER_RANGE);
    }
    return dialogue.settle(
        found,
        guarded(
            slider -> stage.step(new Action.SetSlider(slider.node(), (double) percent / PERCENT)),
            slider -> stage.language().say(Reply.SLIDER_SET, slider.mention(), percent)));
  }
}
