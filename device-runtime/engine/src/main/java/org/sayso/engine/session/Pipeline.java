package org.sayso.engine.session;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.act.Actor;
import org.sayso.engine.act.DriverSession;
import org.sayso.engine.assist.Response;
import org.sayso.engine.decide.Chooser;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.SafetyCheck;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.decide.Verdict;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.propose.Sources;

/** Takes one utterance through propose, choose, check and act. */
final class Pipeline {
  /** The outcome, and the source whose proposal led to it. */
  record Result(@Nullable Source source, Outcome outcome) {}

  private final DriverSession driver;
  private final Sources sources;
  private final SafetyCheck check;
  private final Actor actor;
  private @Nullable Consumer<Decision> explainer;

  Pipeline(DriverSession driver, Sources sources, SafetyCheck check, Actor actor) {
    this.driver = driver;
    this.sources = sources;
    this.check = check;
    this.actor = actor;
  }

  void explainTo(Consumer<Decision> explainer) {
    this.explainer = explainer;
  }

  Result run(Words words) {
    var said = Utterance.of(words, driver.scene(), actor.isRepeating());
    Map<Source, List<Proposal>> proposed = new EnumMap<>(Source.class);
    Function<Source, List<Proposal>> proposalsOf =
        source -> proposed.computeIfAbsent(source, unused -> sources.propose(source, said));
    Outcome failure = null;
    while (true) {
      Proposal choice = Chooser.choose(proposalsOf).orElse(null);
      Proposal checked = choice != null && said.repeated() ? choice.asRepeated() : choice;
      Verdict verdict = checked == null ? Verdict.REFUSE : check.of(checked);
      explain(words, proposalsOf, choice, verdict);
      if (choice == null || checked == null) {
        actor.dropQuestion();
        return new Result(null, driver.refuse(Reply.NO_MATCH));
      }

      int actionsBefore = driver.actions();
      Outcome outcome = actor.act(checked, verdict);
      if (verdict == Verdict.REFUSE) {
        return new Result(choice.source(), failure != null ? failure : outcome);
      }
      if (driver.actions() != actionsBefore || !couldNotStart(choice, outcome)) {
        return new Result(choice.source(), outcome);
      }

      // Some plans show only when tried that they lead nowhere. Such a one is now a refusal.
      List<Proposal> ofSource = proposalsOf.apply(choice.source());
      if (hasNothingToSay(choice, outcome)) {
        ofSource.remove(choice);
      } else {
        var refusal = new Plan.Refuse(outcome.message(), true);
        ofSource.set(ofSource.indexOf(choice), Proposal.of(choice.source(), refusal));
        failure = failure != null ? failure : outcome;
      }
    }
  }

  /** What the assistant has to decline, the app may have a place for. */
  private static boolean couldNotStart(Proposal choice, Outcome outcome) {
    if (outcome instanceof Outcome.Assisted assisted) {
      return choice.source() == Source.WIKI
          ? !outcome.isDone()
          : choice.source() == Source.REQUEST
              && assisted.response().status() == Response.Status.DECLINED;
    }
    return outcome instanceof Outcome.NoMatch && !choice.source().isExclusive();
  }

  /** Words that were hardly a question don't need to hear that the wiki has no answer. */
  private boolean hasNothingToSay(Proposal choice, Outcome outcome) {
    return outcome.equals(driver.refuse(Reply.NO_MATCH))
        || (choice.source() == Source.WIKI && choice.confidence() == Confidence.WEAK);
  }

  private void explain(
      Words words,
      Function<Source, List<Proposal>> proposalsOf,
      @Nullable Proposal choice,
      Verdict verdict) {
    if (explainer != null) {
      List<Proposal> all = new ArrayList<>();
      EnumSet.allOf(Source.class).forEach(source -> all.addAll(proposalsOf.apply(source)));
      explainer.accept(new Decision(words, all, choice, verdict));
    }
  }
}
