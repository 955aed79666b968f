package org.sayso.fleet.migration;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.vectors.EnglishVectors;

/** Finds which screens of one version are which of a later one, and matches their elements. */
final class ScreenPairing {
  /** Screens less alike than this are not versions of each other. */
  static final double RELATED = 0.35;

  /** A screen is also paired with rivals this close to its best match: its other states. */
  private static final double NEARLY_BEST = 0.9;

  /** Bounds the work when an app has many screens that look alike. */
  private static final int MAX_PARTNERS = 4;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();
  private static final ElementMatcher MATCHER =
      new ElementMatcher(RISKY_WORDS, EnglishVectors.get());

  private ScreenPairing() {}

  static List<ScreenPair> between(MappedVersion old, MappedVersion now) {
    List<ScreenPair> pairs = byLikeness(old.screens(), now.screens());
    new Redesigns(old, now, pairs)
        .partners()
        .entries()
        .forEach(
            both ->
                pair(both.getKey(), both.getValue(), old.screens(), now.screens())
                    .ifPresent(pairs::add));
    return pairs;
  }

  private static List<ScreenPair> byLikeness(List<ObservedScreen> olds, List<ObservedScreen> nows) {
    Map<ObservedScreen, List<ObservedScreen>> backward =
        Maps.toMap(nows, now -> bestPartners(now, olds));
    List<ScreenPair> pairs = new ArrayList<>();
    for (ObservedScreen old : olds) {
      List<ObservedScreen> ofOld = bestPartners(old, nows);
      backward.forEach(
          (now, ofNow) -> {
            if ((ofOld.contains(now) || ofNow.contains(old))
                && accepts(ofOld, now)
                && accepts(ofNow, old)) {
              pair(old, now, olds, nows).ifPresent(pairs::add);
            }
          });
    }
    return pairs;
  }

  private static Optional<ScreenPair> pair(
      ObservedScreen old,
      ObservedScreen now,
      List<ObservedScreen> olds,
      List<ObservedScreen> nows) {
    return risksOf(old).containsAll(risksOf(now))
        ? Optional.of(new ScreenPair(old, now, old.likeness(now), match(old, now, olds, nows)))
        : Optional.empty();
  }

  /**
   * Drops matches between two elements that exist side by side, in different states of the screen,
   * like "Add to favourites" and "Go to favourite".
   */
  private static List<Match> match(
      ObservedScreen before,
      ObservedScreen after,
      List<ObservedScreen> olds,
      List<ObservedScreen> nows) {
    List<ObservedScreen> oldStates =
        olds.stream().filter(old -> old.isSameScreenAs(before)).toList();
    List<ObservedScreen> newStates =
        nows.stream().filter(now -> now.isSameScreenAs(after)).toList();
    List<Match> matches = new ArrayList<>();
    for (Match match : MATCHER.match(before.elements(), after.elements())) {
      Node successor = match.successor();
      boolean twoElements =
          successor != null
              && !before.appearanceOf(match.old()).equals(after.appearanceOf(successor))
              && (onlyElsewhere(after.appearanceOf(successor), before, oldStates)
                  // A roll-out's other layout keeps the old appearance too, so that alone won't do.
                  || (shareNothing(match.old(), successor)
                      && onlyElsewhere(before.appearanceOf(match.old()), after, newStates)));
      matches.add(twoElements ? new Match(match.old(), null, 0) : match);
    }
    return matches;
  }

  private static boolean onlyElsewhere(
      String appearance, ObservedScreen here, List<ObservedScreen> states) {
    return !here.shows(appearance) && states.stream().anyMatch(state -> state.shows(appearance));
  }

  private static boolean shareNothing(Node old, Node now) {
    return !old.view().idName().equals(now.view().idName())
        && !ElementIdentity.nameOf(old).equals(ElementIdentity.nameOf(now));
  }

  /** Those of {@code others} that are most like the screen, best first. */
  private static List<ObservedScreen> bestPartners(
      ObservedScreen screen, List<ObservedScreen> others) {
    Map<ObservedScreen, Double> likeness =
        Maps.toMap(others, other -> screen.sharesLanguage(other) ? screen.likeness(other) : 0);
    double needed =
        Math.max(RELATED, NEARLY_BEST * likeness.values().stream().reduce(0.0, Math::max));
    return likeness.entrySet().stream()
        .filter(other -> other.getValue() >= needed)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MAX_PARTNERS)
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * A screen that has a better partner takes a candidate only as another state or layout of that
   * partner. Otherwise the candidate is merely alike, and its own screen was not visited.
   */
  private static boolean accepts(List<ObservedScreen> bestPartners, ObservedScreen candidate) {
    ObservedScreen best = bestPartners.get(0);
    String title = candidate.identity().title();
    boolean sameTitle = title.equals(best.identity().title());
    boolean sameKind = candidate.screen().page().floats() == best.screen().page().floats();
    return candidate == best
        || candidate.isSameScreenAs(best)
        || (sameTitle && (bestPartners.contains(candidate) || (sameKind && !title.isEmpty())));
  }

  /** The "OK" under "Delete note?" is not the one under "Save note?". */
  private static Set<String> risksOf(ObservedScreen observed) {
    return RISKY_WORDS.risksOf(Folding.words(observed.identity().title()));
  }
}
