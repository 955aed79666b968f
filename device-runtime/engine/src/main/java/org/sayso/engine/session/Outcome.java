package org.sayso.engine.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;

/** What came of an utterance. */
public sealed interface Outcome {
  /** A sentence fit to be shown or spoken. */
  String message();

  /** A node, with the screen that it was on. */
  record Element(Screen screen, Node node) {}

  /** An action, with the screen that it was done on, and the element that it reached, if known. */
  record Step(Screen screen, Action action, @Nullable Node target) {}

  /** A number or name on the overlay. Grid squares stand for no element. */
  record Tag(String text, Bounds area, @Nullable Element element) {}

  /** Something was done to the app. */
  record Acted(String message, List<Step> steps) implements Outcome {}

  /**
   * The command was carried out without touching the app.
   *
   * @param subject the element that it concerned, such as a switch that was on already
   * @param tags what the overlay now shows, if the command drew it
   */
  record Told(String message, Command command, @Nullable Element subject, List<Tag> tags)
      implements Outcome {
    Told(String message, Command command) {
      this(message, command, null, List.of());
    }
  }

  /** Nothing was done yet; a yes will take the step. */
  record Confirm(String message, Step step) implements Outcome {}

  /** Nothing was done yet; a number from 1 picks a candidate. */
  record Ambiguous(String message, List<Element> candidates) implements Outcome {}

  /** The words fit nothing, or what they asked for can't be done. */
  record NoMatch(String message) implements Outcome {}
}
