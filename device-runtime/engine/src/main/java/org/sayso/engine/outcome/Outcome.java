package org.sayso.engine.outcome;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.assist.Response;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;

/** What came of an utterance. */
public sealed interface Outcome {
  /** A sentence fit to be shown or spoken. */
  String message();

  /** This outcome as the end of a command that first took the {@code earlier} steps. */
  default Outcome after(List<Step> earlier) {
    List<Step> all = new ArrayList<>(earlier);
    all.addAll(taken());
    if (earlier.isEmpty() || this instanceof Ambiguous) {
      return this;
    } else if (this instanceof Confirm confirm) {

      return new Confirm(message(), all, confirm.step, confirm.then);
    }

    return isDone() ? new Acted(message(), all) : new Stopped(message(), all);
  }

  /** What was done to the app, however the command ended. */
  default List<Step> taken() {
    return this instanceof Acted acted
        ? acted.steps
        : this instanceof Stopped stopped ? stopped.steps : List.of();
  }

  default boolean typedAPassword() {
    return taken().stream()
        .anyMatch(step -> step.action instanceof Action.Append append && append.secret());
  }

  default boolean isQuestion() {
    return this instanceof Confirm || this instanceof Ambiguous;
  }

  static Outcome of(Response response) {
    return response.status() == Response.Status.ASKED
        ? new Ambiguous(response.message(), List.of())
        : new Assisted(response);
  }

  /** Whether the command was carried out in full. */
  default boolean isDone() {
    return this instanceof Acted
        || this instanceof Told
        || (this instanceof Assisted assisted
            && assisted.response().status() == Response.Status.DONE);
  }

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
    public Told(String message, Command command) {
      this(message, command, null, List.of());
    }
  }

  /**
   * A yes will take the step.
   *
   * @param taken what an earlier part of the command has already done
   * @param then the labels to tap after the step, on screens that don't show yet
   */
  record Confirm(String message, List<Step> taken, Step step, List<String> then)
      implements Outcome {
    public Confirm(String message, Step step) {
      this(message, List.of(), step, List.of());
    }
  }

  /** A command of several steps ended early, after these. */
  record Stopped(String message, List<Step> steps) implements Outcome {}

  /** The assistant carried out a request, said why it didn't, or announces an alert. */
  record Assisted(Response response) implements Outcome {
    @Override
    public String message() {
      return response.message();
    }
  }

  /**
   * Nothing was done yet; a number from 1 picks a candidate. With no candidates, the message is the
   * assistant's question, such as "For how long?".
   */
  record Ambiguous(String message, List<Element> candidates) implements Outcome {}

  /** The words fit nothing, or what they asked for can't be done. */
  record NoMatch(String message) implements Outcome {}
}
