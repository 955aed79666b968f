package org.sayso.engine.session;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.Risks;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Stands between a resolution and an action: asks which one, or whether to go on, when it must. */
final class Dialogue {
  /** What to do with a thing, once it is settled which. */
  interface Plan {
    Outcome carryOut(UiElement thing);

    /** The step that it would take, if that can do harm on a risky control. */
    default Optional<Outcome.Step> riskyStep(UiElement thing) {
      return Optional.empty();
    }
  }

  private record Question(Scene scene, Resolution resolution, Plan plan) {
    boolean wantsYes() {
      return resolution.clear();
    }
  }

  /** A yes or no about more than one tap. */
  private record Offer(Scene scene, Supplier<Outcome> onYes) {}

  private final DriverSession stage;
  private @Nullable Offer offered;
  private @Nullable Question open;
  private boolean guessing;

  Dialogue(DriverSession stage) {
    this.stage = stage;
  }

  /** Runs a command as if its words were a guess, even where they are a label. */
  Outcome asAGuess(Supplier<Outcome> command) {
    guessing = true;
    try {
      return command.get();
    } finally {
      guessing = false;
    }
  }

  boolean isGuessing() {
    return guessing;
  }

  Outcome settle(Resolution found, Plan plan) {
    if (found.isEmpty()) {
      return stage.refuse(Reply.NO_MATCH);
    }
    var resolution =
        new Resolution(found.candidates(), found.clear(), found.verbatim() && !guessing);
    if (!resolution.clear()) {
      open = new Question(stage.scene(), resolution, plan);
      return new Outcome.Ambiguous(
          stage.language().say(Reply.WHICH),
          resolution.candidates().stream().map(stage::element).collect(toList()));
    }
    UiElement thing = resolution.best();
    Optional<Outcome.Step> risky =
        resolution.verbatim() || !Risks.ofTapping(thing, stage.scene())
            ? Optional.empty()
            : plan.riskyStep(thing);
    return risky.isPresent()
        ? confirm(thing, thing.mention(), risky.get(), plan)
        : plan.carryOut(thing);
  }

  /** Asks for a yes before the plan takes its {@code step} on the thing. */
  Outcome confirm(UiElement thing, String mention, Outcome.Step step, Plan plan) {
    open = new Question(stage.scene(), Resolution.among(List.of(thing), false), plan);
    return new Outcome.Confirm(stage.language().say(Reply.CONFIRM, mention), step);
  }

  Outcome offer(Outcome.Confirm question, Supplier<Outcome> onYes) {
    offered = new Offer(stage.scene(), onYes);
    return question;
  }

  /** Nothing if no question is open or the words don't answer it, which drops the question. */
  Optional<Outcome> answer(Words said) {
    Question question = open;
    Offer offer = offered;
    drop();
    return offer != null
        ? answer(offer, said)
        : question != null ? answer(question, said) : Optional.empty();
  }

  private Optional<Outcome> answer(Offer offer, Words said) {
    Grammar grammar = stage.language().grammar();
    if (grammar.refuses(said)) {
      return Optional.of(stage.tell(Command.STOP, Reply.CANCELLED));
    }
    if (!grammar.is(Command.YES, said)) {
      return Optional.empty();
    }
    return Optional.of(
        stage.scene().looksLike(offer.scene)
            ? offer.onYes.get()
            : stage.refuse(Reply.SCREEN_CHANGED));
  }

  private Optional<Outcome> answer(Question question, Words said) {
    Grammar grammar = stage.language().grammar();
    List<UiElement> candidates = question.resolution.candidates();
    if (question.wantsYes()
        ? grammar.refuses(said)
        : grammar.is(Command.NO, said) || grammar.is(Command.STOP, said)) {
      return Optional.of(stage.tell(Command.STOP, Reply.CANCELLED));
    }
    boolean yes = (question.wantsYes() || candidates.size() == 1) && grammar.is(Command.YES, said);
    OptionalInt number =
        yes
            ? OptionalInt.of(1)
            : question.wantsYes() ? OptionalInt.empty() : grammar.choiceIn(said);
    if (!number.isPresent()) {
      return Optional.empty();
    }
    if (!stage.scene().looksLike(question.scene)) {
      return Optional.of(stage.refuse(Reply.SCREEN_CHANGED));
    }
    if (number.getAsInt() < 1 || number.getAsInt() > candidates.size()) {
      open = question;
      return Optional.of(stage.refuse(Reply.NO_SUCH_NUMBER, number.getAsInt()));
    }
    UiElement picked = stage.scene().counterpart(candidates.get(number.getAsInt() - 1));
    return Optional.of(
        settle(
            Resolution.among(
                List.of(picked), question.wantsYes() || question.resolution.verbatim()),
            question.plan));
  }

  void drop() {
    open = null;
    offered = null;
  }

  boolean wantsYes() {
    return offered != null || (open != null && open.wantsYes());
  }

  /** The candidates of an open question, for as long as the screen is the one that it is about. */
  List<Outcome.Tag> tags() {
    if (open == null || !stage.scene().looksLike(open.scene)) {
      return List.of();
    }
    List<Outcome.Tag> tags = new ArrayList<>();
    for (UiElement thing : open.resolution.candidates()) {
      tags.add(
          new Outcome.Tag(
              open.wantsYes() ? "?" : Integer.toString(tags.size() + 1), thing.area(), null));
    }
    return tags;
  }

  /** How many numbers would answer the open question. */
  int choices() {
    return open == null || open.wantsYes() ? 0 : open.resolution.candidates().size();
  }
}
