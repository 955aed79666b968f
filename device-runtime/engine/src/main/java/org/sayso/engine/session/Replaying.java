package org.sayso.engine.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.route.Survey;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Direction;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.Scrollables;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.teach.Recall;
import org.sayso.engine.teach.Sequences;

/** Runs a taught sequence, step by step, finding each element anew. */
final class Replaying {
  /** Below this likeness to the screen that it was taught on, a list is some other list. */
  private static final double SAME_LIST = 0.35;

  /** A sorted list keeps namesakes together, and reading all of a long one would take a minute. */
  private static final int PAGES_PAST_A_NAME = 2;

  private final DriverSession stage;
  private final Dialogue dialogue;
  private final Scrolling scrolling;
  private final Touching touching;
  private final Memory memory;

  Replaying(
      DriverSession stage,
      Dialogue dialogue,
      Scrolling scrolling,
      Touching touching,
      Memory memory) {
    this.stage = stage;
    this.dialogue = dialogue;
    this.scrolling = scrolling;
    this.touching = touching;
    this.memory = memory;
  }

  /** For the very words of a sequence's name. */
  Outcome attemptAsTaught(List<Words> readings) {
    return attempt(memory.sequences().matchAsTaught(readings));
  }

  /** For any words in the place of its parameters. */
  Outcome attempt(Words said) {
    return attempt(memory.sequences().match(said));
  }

  private Outcome attempt(Optional<Sequences.Call> call) {
    return call.map(this::start).orElseGet(() -> stage.refuse(Reply.NO_MATCH));
  }

  private Outcome start(Sequences.Call call) {
    SequenceStep first = call.steps().get(0);
    if (first.kind() == SequenceStep.Kind.OPEN_APP || !first.kind().hasElement() || isIn(first)) {
      return from(0, call);
    }
    return then(open(first), 0, call);
  }

  private Walk walk() {
    return new Walk(stage, scrolling);
  }

  private boolean isIn(SequenceStep step) {
    return stage.scene().screen().packageName().equals(step.target().packageName());
  }

  private Outcome then(Outcome sofar, int next, Sequences.Call call) {
    if (next == call.steps().size() || !sofar.isDone()) {
      return sofar;
    }

    return (stage.stopsWithin(Duration.ZERO) ? stage.refuse(Reply.CANCELLED) : from(next, call))
        .after(sofar.taken());
  }

  private Outcome from(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    // In an app that came to the front meanwhile, the key might send something.
    if (step.kind() == SequenceStep.Kind.ENTER && at > 0 && !stage.await(() -> isIn(step))) {
      return walk().failure(step.target().packageName());
    }
    return switch (step.kind()) {
      case OPEN_APP -> then(open(step), at + 1, call);
      case BACK, ENTER ->
          then(
              stage.perform(
                  Action.Key.valueOf(step.kind().name()), stage.language().say(Reply.DONE)),
              at + 1,
              call);
      case SELECT -> select(at, call);
      case CLICK, LONG_CLICK, SET_TEXT -> touch(at, call);
    };
  }

  private Outcome open(SequenceStep step) {
    return stage.driver().apps().stream()
        .filter(app -> app.packageName().equals(step.target().packageName()))
        .findFirst()
        .<Outcome>map(
            app ->
                stage.perform(
                    new Action.OpenApp(app), stage.language().say(Reply.OPENED, app.name())))
        .orElseGet(() -> walk().failure(step.target().packageName()));
  }

  private Outcome touch(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    Supplier<Recall> locate = () -> memory.sequences().locate(call, step, stage.scene());
    BooleanSupplier found = () -> isIn(step) && !locate.get().targets().isEmpty();
    boolean atHand = stage.await(found);
    Walk walk = walk();
    if (!atHand
        && !(mayWalk(at, call) && walkTo(step, walk) && found.getAsBoolean())
        && (!isOnItsScreen(step)
            || !scrolling.search(Scrolling.DOWN_THEN_UP, walk.steps(), found)
            || !found.getAsBoolean())) {
      return walk.failure(step.target().label()).after(walk.steps());
    }
    if (isStopped(at, walk)) {
      return stage.refuse(Reply.CANCELLED).after(walk.steps());
    }
    Recall recall = locate.get();
    Screen screen = stage.scene().screen();
    Dialogue.Plan plan =
        step.kind() == SequenceStep.Kind.SET_TEXT
            ? field -> then(type(field, call.textOf(step)), at + 1, call)
            : touching.planThen(
                step.kind() == SequenceStep.Kind.CLICK ? Command.TAP : Command.LONG_PRESS,
                touched -> {
                  memory.sequences().approve(call, step, recall, screen);
                  return then(touched, at + 1, call);
                });
    boolean alreadySet =
        step.switchesTo()
            .filter(
                on ->
                    recall.targets().size() == 1
                        && Survey.toggleOf(recall.targets().get(0).node())
                            .filter(toggle -> toggle.is(Trait.CHECKED) == on)
                            .isPresent())
            .isPresent();
    Outcome outcome =
        alreadySet
            ? then(
                stage.tell(
                    Command.TOGGLE,
                    step.switchesTo().get() ? Reply.ALREADY_ON : Reply.ALREADY_OFF,
                    recall.targets().get(0).mention()),
                at + 1,
                call)
            : dialogue.settle(Resolution.among(recall.targets(), recall.trusted()), plan);
    return outcome.after(walk.steps());
  }

  /**
   * An app opens where it was left. Later on, walking off could lose what an earlier step picked.
   */
  private static boolean mayWalk(int at, Sequences.Call call) {
    return at == 0 || call.steps().get(at - 1).kind() == SequenceStep.Kind.OPEN_APP;
  }

  /** Looking for a step's element takes time, in which the user may have said stop. */
  private boolean isStopped(int at, Walk walk) {
    return walk.isStopped() || (at > 0 && stage.stopsWithin(Duration.ZERO));
  }

  private boolean walkTo(SequenceStep step, Walk walk) {
    return isIn(step)
        && step.lesson()
            .map(
                lesson ->
                    walk.to(
                        new Survey(lesson.screen()).outline(),
                        memory.maps().of(stage.scene().screen())))
            .orElse(false);
  }

  /** An imported step has no screen, and any of its app's will do. */
  private boolean isOnItsScreen(SequenceStep step) {
    return isIn(step)
        && step.lesson()
            .map(
                lesson ->
                    new ScreenPrint(lesson.screen())
                            .likeness(new ScreenPrint(stage.scene().screen()))
                        >= SAME_LIST)
            .orElse(true);
  }

  private Outcome type(UiElement field, String text) {
    Node node = field.node();
    if (!node.view().isEditable() || node.is(Trait.PASSWORD)) {
      return stage.refuse(Reply.NO_FIELD);
    }
    memory.observer().typed(node.packageName(), text);
    return stage.perform(
        new Action.SetText(node, text, text.length(), text.length()),
        stage.language().say(Reply.EDITED, text));
  }

  private Outcome select(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    boolean atHand = stage.await(() -> isOnItsScreen(step));
    Walk walk = walk();
    if (!atHand && !(mayWalk(at, call) && walkTo(step, walk))) {
      return walk.failure(step.target().label()).after(walk.steps());
    }
    var entries = new Entries(Words.of(call.textOf(step)), step, stage.language());
    if (!read(entries, walk.steps()) || isStopped(at, walk)) {
      return stage.refuse(Reply.CANCELLED).after(walk.steps());
    }
    Dialogue.Plan plan = touching.planThen(Command.TAP, touched -> then(touched, at + 1, call));
    return pick(entries, call.textOf(step), plan).after(walk.steps());
  }

  /**
   * Reads the whole list for part of a name, since a second John may be a page further down. Ends
   * with a match in sight, if there is one. False if the user said stop.
   */
  private boolean read(Entries entries, List<Outcome.Step> steps) {
    for (Direction way : Scrolling.DOWN_THEN_UP) {
      if (!scrolling.search(List.of(way), steps, noting(entries, entries::hasAnExactOne))) {
        return false;
      }
      if (entries.hasAnExactOne()) {
        return readPast(entries, way, steps);
      }
    }
    return entries.titles().isEmpty() || returnTo(entries, Scrolling.DOWN_THEN_UP, steps);
  }

  private boolean readPast(Entries entries, Direction way, List<Outcome.Step> steps) {
    List<UiElement> found = entries.on(stage.scene());
    boolean mayScroll =
        found.size() == 1
            && Scrollables.find(stage.scene(), way)
                .filter(found.get(0).node()::isWithin)
                .isPresent();
    if (!mayScroll) {
      return true;
    }
    int limit = steps.size() + PAGES_PAST_A_NAME;
    BooleanSupplier enough = noting(entries, () -> entries.hasNamesakes() || steps.size() >= limit);
    Direction back = way == Direction.DOWN ? Direction.UP : Direction.DOWN;
    return scrolling.search(List.of(way), steps, enough) && returnTo(entries, List.of(back), steps);
  }

  private BooleanSupplier noting(Entries entries, BooleanSupplier enough) {
    return () -> {
      entries.note(stage.scene());
      return enough.getAsBoolean();
    };
  }

  private boolean returnTo(Entries entries, List<Direction> ways, List<Outcome.Step> steps) {
    return scrolling.search(ways, steps, () -> !entries.on(stage.scene()).isEmpty());
  }

  private Outcome pick(Entries entries, String name, Dialogue.Plan plan) {
    List<UiElement> showing = entries.on(stage.scene());
    if (showing.isEmpty()) {
      return stage.refuse(Reply.NO_SUCH_ENTRY, '"' + name + '"');
    }
    if (showing.size() < entries.titles().size()) {
      return stage.refuse(Reply.WHICH_ENTRY, String.join(", ", entries.titles()));
    }
    if (showing.size() == 1 && entries.hasNamesakes()) {
      // The other is out of sight and can't be numbered, so all that this row says is read out.
      UiElement row = showing.get(0);
      return dialogue.confirm(
          row, '"' + row.node().label() + '"', stage.step(stage.tapping(row)), plan);
    }
    return dialogue.settle(Resolution.among(showing, false), plan);
  }
}
