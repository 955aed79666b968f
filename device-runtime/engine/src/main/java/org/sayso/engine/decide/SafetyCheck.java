package org.sayso.engine.decide;

import org.sayso.core.safety.TapSafety;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.drive.Action;
import org.sayso.engine.resolve.Resolution;
import org.sayso.engine.route.AppMaps;
import org.sayso.engine.scene.Scene;
import org.sayso.engine.scene.UiElement;

/**
 * The one place that decides whether to ask before acting. A guess acts at once only on what is
 * known to be harmless. The lists of risky words can add a question, and never take one away.
 */
public final class SafetyCheck {
  private final AppMaps maps;

  public SafetyCheck(AppMaps maps) {
    this.maps = maps;
  }

  public Verdict of(Proposal proposal) {
    Plan plan = proposal.plan();
    Confidence confidence = proposal.confidence();
    if (plan instanceof Plan.Refuse) {
      return Verdict.REFUSE;
    }
    if (plan instanceof Plan.OnElement on && !on.targets().clear()) {
      return Verdict.ASK_WHICH;
    }
    if (onlyReplies(plan)) {
      return confidence == Confidence.EXACT ? Verdict.ACT_AS_SAID : Verdict.ACT_ON_GUESS;
    }
    if (confidence != Confidence.EXACT && isRisky(plan)) {
      return Verdict.CONFIRM_RISKY;
    }
    if (!proposal.unaccounted().isEmpty()) {
      return Verdict.CONFIRM_UNACCOUNTED;
    }
    return switch (confidence) {
      case EXACT, POINTED -> Verdict.ACT_AS_SAID;
      case LIKELY ->
          plan instanceof Plan.OnElement on && !isHarmless(on)
              ? Verdict.CONFIRM_UNKNOWN
              : Verdict.ACT_ON_GUESS;
      case WEAK -> Verdict.CONFIRM_UNSURE;
    };
  }

  /** Dropping on a bin deletes, so the place must be named as surely as it would be for a tap. */
  public static boolean allowsDrop(Scene scene, UiElement place, Confidence confidence) {
    TapSafety safety = scene.safetyOf(scene.controlOf(place));
    return confidence == Confidence.EXACT
        || (confidence == Confidence.POINTED ? !safety.isRisky() : safety.isHarmless());
  }

  private static boolean onlyReplies(Plan plan) {
    return (plan instanceof Plan.OnElement on && !on.touchOfBest().isPresent())
        || (plan instanceof Plan.Assist assist && Conversation.onlyReads(assist.request()));
  }

  private static boolean isRisky(Plan plan) {
    if (plan instanceof Plan.FollowRoute follow) {
      return follow.route().risky();
    }
    return plan instanceof Plan.OnElement on && activates(on) && safetyOf(on).isRisky();
  }

  private boolean isHarmless(Plan.OnElement plan) {
    return !activates(plan)
        || safetyOf(plan).isHarmless()
        || setsANamedValue(plan)
        || (actionOf(plan) instanceof Action.Tap
            && maps.onlyOpensChoices(plan.scene(), plan.targets().best().node()));
  }

  /** "Turn off sync" says what "Sync contacts" is to be, and "turn on sync" takes it back. */
  private static boolean setsANamedValue(Plan.OnElement plan) {
    return plan.targets().basis() == Resolution.Basis.PART_OF_LABEL
        && (plan.onBest() instanceof Plan.Flip || actionOf(plan) instanceof Action.SetSlider);
  }

  /** A swipe counts, since it deletes a row in many apps. */
  private static boolean activates(Plan.OnElement plan) {
    Action action = actionOf(plan);
    return !(action instanceof Action.Focus
        || action instanceof Action.Pinch
        || plan.onBest() instanceof Plan.Edit);
  }

  private static Action actionOf(Plan.OnElement plan) {
    return plan.touchOfBest().get().first();
  }

  private static TapSafety safetyOf(Plan.OnElement plan) {
    return plan.scene().safetyOf(plan.targets().best());
  }
}
