package org.sayso.engine.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Slot;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.teach.RecordedStep;
import org.sayso.engine.teach.Sequences;
import org.sayso.engine.teach.TaughtPhrases;
import org.sayso.engine.teach.Template;

/** Teaching by showing: keeps the steps between "record a command" and its naming. */
public final class Recorder {

  private final DriverSession driver;
  private final Sequences sequences;
  private @Nullable List<RecordedStep> recorded;
  private boolean watching;
  private boolean spoiled;

  public Recorder(DriverSession driver, Sequences sequences) {
    this.driver = driver;
    this.sequences = sequences;
  }

  Outcome obey(ParsedCommand parsed) {
    Command command = parsed.command();
    List<RecordedStep> steps = recorded;
    watching = command == Command.START_RECORDING;
    if (watching) {
      recorded = new ArrayList<>();
      spoiled = false;
      return driver.tell(command, Reply.RECORDING);
    }
    if (steps == null) {
      return driver.refuse(parsed.hasFreeWords() ? Reply.NO_MATCH : Reply.NOT_RECORDING);
    }
    if (command == Command.STOP_RECORDING && !spoiled && !steps.isEmpty()) {
      return driver.tell(command, Reply.RECORDING_ENDED);
    }
    recorded = null;
    if (command == Command.CANCEL_RECORDING || spoiled || steps.isEmpty()) {
      return driver.tell(
          Command.CANCEL_RECORDING,
          command == Command.CANCEL_RECORDING
              ? Reply.CANCELLED
              : spoiled ? Reply.RECORDING_SPOILED : Reply.RECORDING_EMPTY);
    }
    return name(parsed, steps);
  }

  /** A recording that could not be stored is kept, so that it can be named again. */
  private Outcome name(ParsedCommand parsed, List<RecordedStep> steps) {
    Words name = parsed.get(Slot.TEXT);
    recorded = steps;
    if (!TaughtPhrases.isUsable(name.source())) {
      return driver.refuse(Reply.TOO_LONG);
    }
    Optional<Template> taught = sequences.teach(name, steps, driver.language());
    if (!taught.isPresent()) {
      return driver.refuse(Reply.NOT_HERE);
    }
    recorded = null;
    return driver.tell(parsed.command(), Reply.RECORDING_SAVED, taught.get().spoken());
  }

  /** Scrolls aren't kept, since each step is looked for. Passwords and bare gestures can't be. */
  public void note(Outcome.Step step) {
    Action action = step.action();
    List<RecordedStep> steps = recorded;
    if (!watching
        || steps == null
        || spoiled
        || action instanceof Action.Scroll
        || action instanceof Action.Focus) {
      return;
    }
    Optional<RecordedStep> repeatable =
        RecordedStep.of(new Scene(step.screen(), driver.language()), action);
    spoiled = !repeatable.isPresent() || steps.size() >= Sequences.MAX_STEPS;
    repeatable.ifPresent(steps::add);
  }
}
