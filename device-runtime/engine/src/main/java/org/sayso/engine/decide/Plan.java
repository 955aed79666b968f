package org.sayso.engine.decide;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;
import org.sayso.engine.edit.Editor;
import org.sayso.engine.intent.Understanding;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.route.Route;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.teach.PhraseMatch;
import org.sayso.engine.teach.Sequences;

/** Something that Sayso could do. A plan is only a value; {@code Actor} carries it out. */
public sealed interface Plan {
  /** Where a source has nothing to propose. */
  Refuse NOTHING = new Refuse("", false);

  /** For {@code say --explain}. It never holds what would be typed. */
  String summary();

  /**
   * Nothing can be done, and the message says why.
   *
   * @param targetKnown the words are for something taught or on the screen, which can't be used
   */
  record Refuse(String message, boolean targetKnown) implements Plan {
    /** What "delete my alarm" and the like meet on their way to the assistant. */
    private static final Set<Reply> FOUND_NOTHING =
        EnumSet.of(Reply.NO_MATCH, Reply.NO_FIELD, Reply.NOT_IN_TEXT, Reply.FIELD_EMPTY);

    public static Refuse of(Scene scene, Reply reply, Object... values) {
      return new Refuse(scene.language().say(reply, values), !FOUND_NOTHING.contains(reply));
    }

    @Override
    public String summary() {
      return "refuse: " + message;
    }
  }

  /** Only a reply is needed, as for help, or a switch that is on already. */
  record Tell(Outcome.Told reply) implements Plan {
    public static Tell of(Scene scene, Command command, Reply reply, Object... values) {
      return new Tell(new Outcome.Told(scene.language().say(reply, values), command));
    }

    @Override
    public String summary() {
      return "only reply: " + reply.message();
    }
  }

  /** Actions for the driver, in order, and what to say after them. */
  record Perform(List<Action> actions, @Nullable Node target, String reply) implements Plan {
    public Perform(Action action, String reply) {
      this(List.of(action), action instanceof Action.OnNode on ? on.node() : null, reply);
    }

    public Action first() {
      return actions.get(0);
    }

    @Override
    public String summary() {
      return first() instanceof Action.Key key
          ? "press the key " + key
          : first()
              .getClass()
              .getSimpleName()
              .replaceAll("(?<=.)(?=[A-Z])", " ")
              .toLowerCase(Locale.ROOT);
    }
  }

  /** A tap that should leave the switch {@code on}, or off. */
  record Flip(Perform tap, UiElement toggle, boolean on) implements Plan {
    @Override
    public String summary() {
      return on ? "turn on" : "turn off";
    }
  }

  /**
   * An action on whichever of the targets is meant.
   *
   * @param taught the phrase that found them, whose use is counted
   */
  record OnElement(
      Scene scene, Resolution targets, ElementAction action, @Nullable PhraseMatch taught)
      implements Plan {
    /** {@link #NOTHING} without a target. */
    public static Plan of(Scene scene, Resolution targets, ElementAction action) {
      return targets.isEmpty() ? NOTHING : new OnElement(scene, targets, action, null);
    }

    public Plan onBest() {
      return action.on(scene, targets.best());
    }

    /** What the driver would do for the best target; nothing if there would only be a reply. */
    public Optional<Perform> touchOfBest() {
      Plan plan = onBest();
      if (plan instanceof Flip flip) {
        return Optional.of(flip.tap());
      }
      if (plan instanceof Edit edit) {
        return Optional.of(edit.action());
      }
      return plan instanceof Perform perform ? Optional.of(perform) : Optional.empty();
    }

    @Override
    public String summary() {
      return touchOfBest().isPresent()
          ? onBest().summary()
              + " "
              + targets.candidates().stream()
                  .limit(targets.clear() ? 1 : targets.candidates().size())
                  .map(UiElement::mention)
                  .collect(joining(" or "))
          : onBest().summary();
    }
  }

  /**
   * An edit of a text field that is no password.
   *
   * @param editor the field's history with this edit in it, if it can be undone
   */
  record Edit(Node field, Perform action, @Nullable Editor editor) implements Plan {
    @Override
    public String summary() {
      return "edit the text field";
    }
  }

  /** An edit of a field whose text must be neither read nor shown. */
  record EditSecret(Node field, Perform action) implements Plan {
    @Override
    public String summary() {
      return "edit the password";
    }
  }

  /**
   * Scrolls the form until {@code found}, or else until it is {@code back} where it was, and goes
   * on with what {@code then} proposes there.
   */
  record FindField(
      Node form,
      boolean upFirst,
      Predicate<Scene> found,
      Predicate<Scene> back,
      Function<Scene, Proposal> then)
      implements Plan {
    @Override
    public String summary() {
      return "scroll to the field";
    }
  }

  /** {@code goalInSight} is for a route that ends on what shows already. */
  record FollowRoute(Route route, Words said, boolean goalInSight) implements Plan {
    @Override
    public String summary() {
      return route.taps().stream()
          .map(control -> '"' + control.label() + '"')
          .collect(joining(", ", "tap ", ""));
    }
  }

  record RunSequence(Sequences.Call call) implements Plan {
    @Override
    public String summary() {
      return "run the " + call.steps().size() + " steps that were taught";
    }
  }

  /** Each part is an utterance of its own, for the screen that shows by then. */
  record Chain(Words first, Words rest) implements Plan {
    @Override
    public String summary() {
      return "run two commands, one after the other";
    }
  }

  /** A command, and then the same again as if "again" were said, that many times in all. */
  record Times(Words command, int count) implements Plan {
    @Override
    public String summary() {
      return "run a command " + count + " times";
    }
  }

  record Repeat(Words command) implements Plan {
    @Override
    public String summary() {
      return "run the last command again";
    }
  }

  /** A command that needs no target yet: scrolling, an overlay, recording, dictation or sleep. */
  record Obey(ParsedCommand parsed) implements Plan {
    public Obey(Command command) {
      this(new ParsedCommand(command, Map.of(), null, OptionalInt.empty()));
    }

    @Override
    public String summary() {
      return parsed.command().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  record ZoomGrid(int square) implements Plan {
    @Override
    public String summary() {
      return "zoom in on square " + square;
    }
  }

  record Assist(Understanding request) implements Plan {
    @Override
    public String summary() {
      return "ask the assistant: " + request.guess().best();
    }
  }

  record AnswerAssistant(Words answer) implements Plan {
    @Override
    public String summary() {
      return "answer the assistant's question";
    }
  }
}
