package org.sayso.engine.act;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sayso.core.route.OutlineReader;
import org.sayso.core.screen.Trait;
import org.sayso.core.secret.SecretShapes;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.ElementAction;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.drive.Action;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.UiElement;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.SequenceStore;
import org.sayso.engine.store.StoredForm;
import org.sayso.engine.teach.PhraseMatch;
import org.sayso.engine.teach.Sequences;

/** Runs a taught sequence, step by step, finding each element anew. */
final class SequenceRunner {
  /** Below this likeness to the screen that it was taught on, a list is some other list. */
  private static final double SAME_LIST = 0.35;

  private final Actor actor;
  private final DriverSession driver;
  private final Scroller scroller;
  private final Memory memory;

  SequenceRunner(Actor actor, DriverSession driver, Memory memory) {
    this.actor = actor;
    this.driver = driver;
    this.memory = memory;
    scroller = new Scroller(driver);
  }

  Outcome run(Sequences.Call call) {
    if (call.steps().isEmpty()) {
      return new Outcome.NoMatch(String.valueOf(SequenceStore.damaged(call.name()).getMessage()));
    }
    SequenceStep first = call.steps().get(0);
    if (first.kind() == SequenceStep.Kind.OPEN_APP || !first.kind().hasElement() || isIn(first)) {
      return from(0, call);
    }
    return then(open(first), 0, call);
  }

  private boolean isIn(SequenceStep step) {
    return driver.scene().screen().packageName().equals(step.target().packageName());
  }

  private Outcome then(Outcome sofar, int next, Sequences.Call call) {
    return next == call.steps().size()
        ? sofar
        : actor.thenUnlessStopped(sofar, () -> from(next, call));
  }

  private Proposal propose(Resolution targets, ElementAction action) {
    return Proposal.of(Source.SEQUENCE, Plan.OnElement.of(driver.scene(), targets, action));
  }

  private Outcome from(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    // In an app that came to the front meanwhile, the key might send something.
    if (step.kind() == SequenceStep.Kind.ENTER && at > 0 && !driver.await(() -> isIn(step))) {
      return new Walk(driver).failure(step.target().packageName());
    }
    return switch (step.kind()) {
      case OPEN_APP -> then(open(step), at + 1, call);
      case BACK, ENTER ->
          then(
              driver.perform(
                  Action.Key.valueOf(step.kind().name()), driver.language().say(Reply.DONE)),
              at + 1,
              call);
      case SELECT -> select(at, call);
      case CLICK, LONG_CLICK, SET_TEXT -> touch(at, call);
    };
  }

  private Outcome open(SequenceStep step) {
    return driver.apps().stream()
        .filter(app -> app.packageName().equals(step.target().packageName()))
        .findFirst()
        .<Outcome>map(
            app ->
                driver.perform(
                    new Action.OpenApp(app), driver.language().say(Reply.OPENED, app.name())))
        .orElseGet(() -> new Walk(driver).failure(step.target().packageName()));
  }

  private Outcome touch(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    Supplier<PhraseMatch> locate = () -> memory.sequences().locate(call, step, driver.scene());
    BooleanSupplier found = () -> isIn(step) && !locate.get().targets().isEmpty();
    boolean atHand = driver.await(found);
    Walk walk = new Walk(driver);
    if (!atHand
        && !(mayWalk(at, call) && walkTo(step, walk) && found.getAsBoolean())
        && (!isOnItsScreen(step)
            || !scroller.search(Scroller.DOWN_THEN_UP, walk.steps(), found)
            || !found.getAsBoolean())) {
      return walk.failure(step.target().label()).after(walk.steps());
    }
    if (isStopped(at, walk)) {
      return driver.refuse(Reply.CANCELLED).after(walk.steps());
    }
    return then(take(step, locate.get(), call), at + 1, call).after(walk.steps());
  }

  private Outcome take(SequenceStep step, PhraseMatch match, Sequences.Call call) {
    Resolution targets = match.targets();
    Optional<Boolean> wanted = step.switchesTo();
    if (targets.clear()
        && targets.basis() != Resolution.Basis.OTHER_OWNER
        && wanted.isPresent()
        && targets.best().node().toggle().map(toggle -> toggle.is(Trait.CHECKED)).equals(wanted)) {
      return driver.tell(
          Command.TOGGLE,
          wanted.get() ? Reply.ALREADY_ON : Reply.ALREADY_OFF,
          targets.best().mention());
    }
    String text = call.textOf(step);
    if (step.kind() == SequenceStep.Kind.SET_TEXT && text.equals(SecretShapes.MASK)) {
      // What it typed was a secret, and was not kept.
      return driver.refuse(Reply.NOT_HERE);
    }
    ElementAction action =
        switch (step.kind()) {
          case SET_TEXT -> typing(text);
          case LONG_CLICK -> ElementAction.touch(Command.LONG_PRESS);
          default -> ElementAction.touch(Command.TAP);
        };
    return take(propose(targets, action), step, match, call);
  }

  private Outcome take(
      Proposal proposal, SequenceStep step, PhraseMatch match, Sequences.Call call) {
    return actor.then(
        actor.step(proposal),
        taken -> {
          memory.sequences().approve(call, step, match);
          return taken;
        });
  }

  /**
   * An app opens where it was left. Later on, walking off could lose what an earlier step picked.
   */
  private static boolean mayWalk(int at, Sequences.Call call) {
    return at == 0 || call.steps().get(at - 1).kind() == SequenceStep.Kind.OPEN_APP;
  }

  /** Looking for a step's element takes time, in which the user may have said stop. */
  private boolean isStopped(int at, Walk walk) {
    return walk.isStopped() || (at > 0 && driver.stopsWithin(Duration.ZERO));
  }

  private boolean walkTo(SequenceStep step, Walk walk) {
    return isIn(step)
        && step.taughtOn()
            .map(
                taughtOn ->
                    walk.to(
                        new OutlineReader(taughtOn.screen()).outline(),
                        memory.maps().of(driver.scene().screen())))
            .orElse(false);
  }

  /** An imported step has no screen, and any of its app's will do. */
  private boolean isOnItsScreen(SequenceStep step) {
    return isIn(step)
        && step.taughtOn()
            .map(
                taughtOn ->
                    taughtOn
                            .screen()
                            .identity()
                            .likeness(StoredForm.of(driver.scene().screen()).identity())
                        >= SAME_LIST)
            .orElse(true);
  }

  private static ElementAction typing(String text) {
    return (scene, field) ->
        !field.node().view().isEditable() || field.node().is(Trait.PASSWORD)
            ? Plan.Refuse.of(scene, Reply.NO_FIELD)
            : new Plan.Edit(
                field.node(),
                new Plan.Perform(
                    new Action.SetText(field.node(), text, text.length(), text.length()),
                    scene.language().say(Reply.EDITED, text)),
                null);
  }

  private Outcome select(int at, Sequences.Call call) {
    SequenceStep step = call.steps().get(at);
    boolean atHand = driver.await(() -> isOnItsScreen(step));
    Walk walk = new Walk(driver);
    if (!atHand && !(mayWalk(at, call) && walkTo(step, walk))) {
      return walk.failure(step.target().label()).after(walk.steps());
    }
    var rows = new MatchingRows(Words.of(call.textOf(step)), step, driver.language());
    if (!new ListSearch(driver, rows, walk.steps()).read() || isStopped(at, walk)) {
      return driver.refuse(Reply.CANCELLED).after(walk.steps());
    }
    return then(pick(rows, step, call), at + 1, call).after(walk.steps());
  }

  private Outcome pick(MatchingRows rows, SequenceStep step, Sequences.Call call) {
    List<UiElement> showing = rows.on(driver.scene());
    if (showing.isEmpty()) {
      return driver.refuse(Reply.NO_SUCH_ENTRY, '"' + call.textOf(step) + '"');
    }
    if (showing.size() < rows.titles().size()) {
      return driver.refuse(Reply.WHICH_ENTRY, String.join(", ", rows.titles()));
    }
    PhraseMatch match = memory.sequences().onItsPage(call, step, driver.scene(), showing);
    Proposal tap = propose(match.targets(), ElementAction.touch(Command.TAP));
    // A namesake that is out of sight can't be numbered, so the one in sight has to be confirmed.
    return take(rows.hasNamesakes() ? tap.with(Confidence.WEAK) : tap, step, match, call);
  }
}
