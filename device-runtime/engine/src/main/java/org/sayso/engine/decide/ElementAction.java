package org.sayso.engine.decide;

import java.util.List;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.Shape;
import org.sayso.engine.scene.UiElement;

/** What to do with an element, once it is settled which. */
public interface ElementAction {
  /** A plan that performs, tells or refuses. */
  Plan on(Scene scene, UiElement element);

  /** {@code command} is a tap, long press or focus. */
  static ElementAction touch(Command command) {
    return (scene, element) -> {
      Action action =
          switch (command) {
            case LONG_PRESS -> new Action.LongPress(element.node(), scene.touchPoint(element));
            case FOCUS -> new Action.Focus(element.node());
            default -> tap(scene, element);
          };
      return new Plan.Perform(action, scene.language().say(replyTo(command), element.mention()));
    };
  }

  static Reply replyTo(Command touch) {
    return switch (touch) {
      case LONG_PRESS -> Reply.HELD;
      case FOCUS -> Reply.FOCUSED;
      default -> Reply.TAPPED;
    };
  }

  static Action tap(Scene scene, UiElement element) {
    return new Action.Tap(element.node(), scene.touchPoint(element));
  }

  /** Turns a switch on or off, or toggles it. One that is as wanted is left alone. */
  static ElementAction flip(Command command) {
    return (scene, toggle) -> {
      boolean on = toggle.node().is(Trait.CHECKED);
      if (command != Command.TOGGLE && on == (command == Command.TURN_ON)) {
        return new Plan.Tell(alreadySet(scene, toggle, toggle.mention(), on));
      }
      if (on && toggle.shape() == Shape.RADIO) {
        return Plan.Refuse.of(scene, Reply.NOT_A_SWITCH, toggle.mention());
      }
      String reply =
          scene.language().say(on ? Reply.TURNED_OFF : Reply.TURNED_ON, toggle.mention());
      return new Plan.Flip(
          new Plan.Perform(tap(scene, scene.controlOf(toggle)), reply), toggle, !on);
    };
  }

  static Outcome.Told alreadySet(Scene scene, UiElement toggle, String mention, boolean on) {
    return new Outcome.Told(
        scene.language().say(on ? Reply.ALREADY_ON : Reply.ALREADY_OFF, mention),
        on ? Command.TURN_ON : Command.TURN_OFF,
        new Outcome.Element(scene.screen(), toggle.node()),
        List.of());
  }
}
