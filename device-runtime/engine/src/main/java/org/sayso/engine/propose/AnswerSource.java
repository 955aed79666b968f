package org.sayso.engine.propose;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sayso.engine.decide.Confidence;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Grammar;
import org.sayso.engine.language.Reply;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** Words whose meaning depends on the state of the dialogue: sleep, and answers to a question. */
final class AnswerSource {
  private final Dialogue dialogue;

  AnswerSource(Dialogue dialogue) {
    this.dialogue = dialogue;
  }

  Plan sleep(Utterance said) {
    if (!dialogue.isAsleep()) {
      return said.reads(Command.SLEEP) ? new Plan.Obey(Command.SLEEP) : Plan.NOTHING;
    }
    return said.reads(Command.WAKE)
        ? new Plan.Obey(Command.WAKE)
        : Plan.Refuse.of(
            said.scene(), Reply.ASLEEP, said.language().grammar().usual(Command.WAKE).opening());
  }

  /** Nothing if no question is open, or the words don't answer it. */
  Optional<Proposal> answer(Utterance said) {
    return dialogue.question().flatMap(question -> answer(question, said));
  }

  private static Optional<Proposal> answer(Dialogue.Question question, Utterance said) {
    Grammar grammar = said.language().grammar();
    Scene scene = said.scene();
    List<UiElement> candidates = question.candidates();
    if (question.wantsYes()
        ? grammar.refuses(said.words())
        : said.reads(Command.NO) || said.reads(Command.STOP)) {
      return answer(Plan.Tell.of(scene, Command.STOP, Reply.CANCELLED));
    }
    boolean yes = (question.wantsYes() || candidates.size() == 1) && said.reads(Command.YES);
    boolean offersTwoRoutes =
        question.proposal().plan() instanceof Plan.FollowRoute follow
            && follow.route().runnerUp() != null;
    OptionalInt picked =
        yes
            ? OptionalInt.of(1)
            : question.wantsYes() && !offersTwoRoutes
                ? OptionalInt.empty()
                : grammar.choiceIn(said.words());
    if (!picked.isPresent()) {
      return Optional.empty();
    }
    if (!scene.looksLike(question.scene())) {
      return answer(Plan.Refuse.of(scene, Reply.SCREEN_CHANGED));
    }
    if (!yes && question.proposal().plan() instanceof Plan.FollowRoute follow) {
      return Optional.of(RouteSource.picked(scene, follow, picked.getAsInt()));
    }
    if (!(question.proposal().plan() instanceof Plan.OnElement asked)) {
      return Optional.of(new Proposal(Source.ANSWER, question.proposal().plan(), Confidence.EXACT));
    }
    int number = picked.getAsInt();
    if (number < 1 || number > candidates.size()) {
      return answer(Plan.Refuse.of(scene, Reply.NO_SUCH_NUMBER, number));
    }
    // A number can be misheard, so a risky pick among guesses is confirmed after it.
    boolean exact = question.wantsYes() || question.proposal().confidence() == Confidence.EXACT;
    UiElement element = scene.counterpart(candidates.get(number - 1));
    return answer(
        Plan.OnElement.of(scene, Resolution.among(List.of(element), exact), asked.action()));
  }

  private static Optional<Proposal> answer(Plan plan) {
    return Optional.of(Proposal.of(Source.ANSWER, plan));
  }
}
