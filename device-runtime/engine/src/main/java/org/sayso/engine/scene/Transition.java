package org.sayso.engine.scene;

import java.util.Optional;
import org.sayso.core.route.Control;
import org.sayso.core.route.Outline;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;

/**
 * A step with the outlines of its screens, read once for both the device's graph and sharing.
 *
 * @param control nothing for a scroll, or for a tap on what a graph can't find again
 */
public record Transition(ScreenStep screens, Outline from, Optional<Control> control, Outline to) {
  /** Nothing unless the action is a tap or scroll that stayed in the app, and spells no secret. */
  public static Optional<Transition> of(Screen before, Action action, Screen after) {
    Node tapped = action instanceof Action.Tap tap ? tap.node() : null;
    boolean counts =
        tapped != null
            ? !Keypads.mayEnterASecret(tapped, before)
            : action instanceof Action.Scroll scroll && scroll.direction().isVertical();
    if (!counts || !before.packageName().equals(after.packageName())) {
      return Optional.empty();
    }
    var reader = new OutlineReader(before);
    return Optional.of(
        new Transition(
            new ScreenStep(before, tapped, after),
            reader.outline(),
            Optional.ofNullable(tapped).flatMap(reader::controlAt),
            new OutlineReader(after).outline()));
  }
}
