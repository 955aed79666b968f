package org.sayso.engine.decide;

import org.sayso.engine.assist.Conversation;
import org.sayso.engine.drive.Action;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/** The one place that decides whether to ask before acting. */
public final class SafetyCheck {
  private SafetyCheck() {}

  public static Verdict check(Proposal proposal) {
    Plan plan = proposal.plan();
    if (plan instanceof Plan.Refuse) {
      return Verdict.REFUSE;
    }
    if (plan instanceof Plan.OnElement on && !on.targets().clear()) {
      return Verdict.ASK_WHICH;
    }
    if (proposal.confidence() == Confidence.EXACT) {
      return Verdict.ACT_AS_SAID;
    }
    if (mayHarm(plan)) {
      return Verdict.CONFIRM_RISKY;
    }
    return proposal.confidence() == Confidence.WEAK && changesSomething(plan)
        ? Verdict.CONFIRM_UNSURE
        : Verdict.ACT_ON_GUESS;
  }

  /** Whether activating the element, or dropping something on it, needs more than a guess. */
  public static boolean mayHarm(Scene scene, UiElement element) {
    return scene.safetyOf(element).isRisky();
  }

  private static boolean mayHarm(Plan plan) {
    if (plan instanceof Plan.FollowRoute follow) {
      return follow.route().risky();
    }
    return plan instanceof Plan.OnElement on
        && on.onBest() instanceof Plan.Perform perform
        && activates(perform.first())
        && mayHarm(on.scene(), on.targets().best());
  }

  private static boolean activates(Action action) {
    return action instanceof Action.Tap
        || action instanceof Action.TapAt
        || action instanceof Action.LongPress
        || action instanceof Action.LongPressAt
        || action instanceof Action.SetSlider;
  }

  private static boolean changesSomething(Plan plan) {
    return !(plan instanceof Plan.Assist assist && Conversation.onlyReads(assist.request()));
  }
}
