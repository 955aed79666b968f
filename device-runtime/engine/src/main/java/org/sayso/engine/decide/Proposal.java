package org.sayso.engine.decide;

import java.util.List;

/**
 * What one source would do about an utterance.
 *
 * @param unaccounted the words that it makes no use of, filler aside
 */
public record Proposal(Source source, Plan plan, Confidence confidence, List<String> unaccounted) {
  /** One that accounts for every word. */
  public Proposal(Source source, Plan plan, Confidence confidence) {
    this(source, plan, confidence, List.of());
  }

  /** As sure as its route, or the match of its element, if it has one to find. */
  public static Proposal of(Source source, Plan plan) {
    if (plan instanceof Plan.FollowRoute follow) {
      return new Proposal(
          source, plan, follow.route().sure() ? Confidence.LIKELY : Confidence.WEAK);
    }
    return plan instanceof Plan.OnElement on
        ? new Proposal(source, plan, Confidence.of(on.targets()), on.targets().unaccounted())
        : new Proposal(source, plan, Confidence.EXACT);
  }

  public Proposal with(Confidence other) {
    return new Proposal(source, plan, other, unaccounted);
  }

  /** "Again" is not the label of whatever its words now reach. */
  public Proposal asRepeated() {
    return confidence == Confidence.EXACT ? with(Confidence.POINTED) : this;
  }
}
