package org.sayso.engine.decide;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sayso.engine.route.Route;

/** Picks one of the proposals for an utterance. */
public final class Chooser {
  private record Rank(Source source, Predicate<Proposal> takes) {}

  /**
   * What the user taught comes first, then the screen, then the rest of the app, then the
   * assistant. Weak proposals wait until every likely one has had its turn.
   */
  private static final List<Rank> RANKS =
      List.of(
          any(Source.SLEEP),
          any(Source.ANSWER),
          any(Source.ASSISTANT_ANSWER),
          any(Source.DICTATION),
          any(Source.NUMBER),
          any(Source.TAUGHT_PHRASE),
          any(Source.SEQUENCE),
          any(Source.SELECTION),
          any(Source.LABEL),
          any(Source.TAUGHT_SOUND),
          any(Source.IMPORTED),
          any(Source.CHAIN),
          any(Source.COMMAND),
          any(Source.SEQUENCE_TEMPLATE),
          any(Source.FLEET_NAME),
          any(Source.HOME),
          new Rank(Source.ROUTE, Chooser::isAFullMatchElsewhere),
          likely(Source.DESCRIPTION),
          new Rank(
              Source.ROUTE,
              route -> route.confidence() != Confidence.WEAK && !isALooseRoute(route)),
          likely(Source.REQUEST),
          likely(Source.WIKI),
          any(Source.ROUTE),
          any(Source.WIKI),
          any(Source.DESCRIPTION),
          any(Source.REQUEST));

  private Chooser() {}

  private static Rank any(Source source) {
    return new Rank(source, proposal -> true);
  }

  private static Rank likely(Source source) {
    return new Rank(source, proposal -> proposal.confidence() != Confidence.WEAK);
  }

  /** "Turn on the lights" is not for the light theme, even where there are no lights to turn on. */
  private static boolean isALooseRoute(Proposal proposal) {
    return proposal.plan() instanceof Plan.FollowRoute follow
        && follow.route().fit() == Route.Fit.LOOSE;
  }

  /**
   * A description gives way to a route elsewhere that leaves fewer words over, and to one that is
   * sure of a control in sight where the description would have to ask which.
   */
  private static boolean isOutdoneByARoute(
      Proposal proposal, Function<Source, List<Proposal>> proposalsOf) {
    boolean unclear = proposal.plan() instanceof Plan.OnElement on && !on.targets().clear();
    if (proposal.source() != Source.DESCRIPTION || (!unclear && proposal.unaccounted().isEmpty())) {
      return false;
    }
    for (Proposal other : proposalsOf.apply(Source.ROUTE)) {
      if (other.plan() instanceof Plan.FollowRoute follow && !isALooseRoute(other)) {
        Route route = follow.route();
        return follow.goalInSight()
            ? unclear && route.whole() && route.sure()
            : route.unaccounted().size() < proposal.unaccounted().size();
      }
    }
    return false;
  }

  private static boolean isAFullMatchElsewhere(Proposal proposal) {
    return proposal.plan() instanceof Plan.FollowRoute follow
        && follow.route().whole()
        && !follow.goalInSight();
  }

  /**
   * The best proposal that can be carried out; else the best refusal, which says why not. Sources
   * beneath the winner are never asked, so a label costs no route search and loads no model.
   */
  public static Optional<Proposal> choose(Function<Source, List<Proposal>> proposalsOf) {
    Proposal refusal = null;
    boolean wasARequest = false;
    for (Rank rank : RANKS) {
      // "Delete" on a greyed-out Delete button is no request to cancel an alarm.
      if (rank.source.isAssistant()
          && refusal != null
          && ((Plan.Refuse) refusal.plan()).targetKnown()) {
        continue;
      }
      for (Proposal proposal : proposalsOf.apply(rank.source)) {
        if (!rank.takes.test(proposal)
            || (wasARequest && isALooseRoute(proposal))
            || isOutdoneByARoute(proposal, proposalsOf)) {
          continue;
        }
        if (!(proposal.plan() instanceof Plan.Refuse) || rank.source.isExclusive()) {
          return Optional.of(proposal);
        }
        refusal = refusal == null ? proposal : refusal;
        wasARequest |= rank.source == Source.REQUEST;
      }
    }
    return Optional.ofNullable(refusal);
  }
}
