package org.sayso.fleet.migration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.text.Folding;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;

/** Finds which screens of one version are which of a later one, and matches their elements. */
final class ScreenPairing {
  /** Screens less alike than this are not versions of each other. */
  static final double RELATED = 0.35;

  /** A screen is also paired with rivals this close to its best match: its other states. */
  private static final double NEARLY_BEST = 0.9;

  /** Bounds the work when an app has many screens that look alike. */
  private static final int MAX_PARTNERS = 4;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();
  private static final ElementMatcher MATCHER = new ElementMatcher(RISKY_WORDS);

  private ScreenPairing() {}

  static List<ScreenPair> between(List<ObservedScreen> olds, List<ObservedScreen> nows) {
    List<List<Integer>> forward = olds.stream().map(old -> bestPartners(old, nows)).toList();
    List<List<Integer>> backward = nows.stream().map(now -> bestPartners(now, olds)).toList();
    List<ScreenPair> pairs = new ArrayList<>();
    for (int old = 0; old < olds.size(); old++) {
      for (int now = 0; now < nows.size(); now++) {
        ObservedScreen before = olds.get(old);
        ObservedScreen after = nows.get(now);
        if ((forward.get(old).contains(now) || backward.get(now).contains(old))
            && accepts(forward.get(old), now, nows)
            && accepts(backward.get(now), old, olds)
            && risksOf(before).containsAll(risksOf(after))) {
          pairs.add(
              new ScreenPair(
                  before,
                  after,
                  before.identity().likeness(after.identity()),
                  match(before, after, olds, nows)));
        }
      }
    }
    return pairs;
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
    List<ObservedScreen> oldStates = statesOf(before, olds);
    List<ObservedScreen> newStates = statesOf(after, nows);
    List<Match> matches = new ArrayList<>();
    for (Match match : MATCHER.match(before.screen(), after.screen())) {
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

  private static List<ObservedScreen> statesOf(ObservedScreen screen, List<ObservedScreen> all) {
    return all.stream()
        .filter(other -> other.identity().likeness(screen.identity()) >= ScreenIdentity.SAME_SCREEN)
        .toList();
  }

  private static boolean onlyElsewhere(
      String appearance, ObservedScreen here, List<ObservedScreen> states) {
    return !here.shows(appearance) && states.stream().anyMatch(state -> state.shows(appearance));
  }

  private static boolean shareNothing(Node old, Node now) {
    return !old.view().idName().equals(now.view().idName())
        && !ElementIdentity.nameOf(old).equals(ElementIdentity.nameOf(now));
  }

  /** The positions among {@code others} of those most like the screen, best first. */
  private static List<Integer> bestPartners(ObservedScreen screen, List<ObservedScreen> others) {
    double[] likeness =
        others.stream()
            .mapToDouble(
                other ->
                    screen.sharesLanguage(other) ? screen.identity().likeness(other.identity()) : 0)
            .toArray();
    double needed = Math.max(RELATED, NEARLY_BEST * Arrays.stream(likeness).max().orElse(0));
    return IntStream.range(0, likeness.length)
        .boxed()
        .filter(other -> likeness[other] >= needed)
        .sorted(Comparator.comparingDouble(other -> -likeness[other]))
        .limit(MAX_PARTNERS)
        .toList();
  }

  /**
   * A screen that has a better partner takes a candidate only as another state or layout of that
   * partner. Otherwise the candidate is merely alike, and its own screen was not visited.
   */
  private static boolean accepts(
      List<Integer> bestPartners, int candidate, List<ObservedScreen> screens) {
    Screen screen = screens.get(candidate).screen();
    Screen best = screens.get(bestPartners.get(0)).screen();
    boolean sameTitle = screen.identity().title().equals(best.identity().title());
    return (sameTitle && bestPartners.contains(candidate))
        || (sameTitle
            && !screen.identity().title().isEmpty()
            && screen.page().floats() == best.page().floats())
        || bestPartners.get(0) == candidate
        || screen.identity().likeness(best.identity()) >= ScreenIdentity.SAME_SCREEN;
  }

  /** The "OK" under "Delete note?" is not the one under "Save note?". */
  private static Set<String> risksOf(ObservedScreen observed) {
    return RISKY_WORDS.risksOf(Folding.words(observed.identity().title()));
  }
}
