package org.sayso.fleet.migration;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.screen.Trait;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Ownership;

/**
 * Decides whether an element that found no match is gone. A device stops looking for what is, so
 * any doubt leaves it unknown.
 */
final class RemovedElements {

  private final List<ObservedScreen> olds;
  private final List<ObservedScreen> later;
  private final List<ObservedScreen> unpaired;
  private final Set<String> surviving = new HashSet<>();
  private final Map<ObservedScreen, Set<String>> identifiers = new HashMap<>();

  /** {@code later} are the screens of all versions after {@code now}. */
  RemovedElements(
      AppVersion old, AppVersion now, List<ObservedScreen> later, List<ScreenPair> pairs) {
    olds = old.screens();
    for (ObservedScreen observed : now.observations()) {
      for (Node node : observed.screen().nodes()) {
        if (now.hashes().contains(observed.screen().hash(node)) && isSayable(node)) {
          surviving.addAll(identifiersOf(node));
        }
      }
    }
    this.later = later;
    Set<ObservedScreen> paired = pairs.stream().map(ScreenPair::now).collect(toSet());
    unpaired = now.screens().stream().filter(screen -> !paired.contains(screen)).toList();
  }

  /** Whether this one pair of screens shows that the old node is gone. */
  boolean provesGone(ScreenPair pair, Node node) {
    Set<String> own = identifiersOf(node);
    return pair.likeness() >= ScreenIdentity.SAME_SCREEN
        // It may be there under words that we can't read.
        && pair.now().allWordsPublic()
        && !own.isEmpty()
        && Ownership.isTappable(node)
        && Ownership.belongsToApp(pair.old(), node)
        // It may have moved, or be there in a form that the matcher was unsure of.
        && Collections.disjoint(own, surviving)
        && wouldBeInView(pair, node)
        // A toolbar's "Save" may wait for an edit that the publisher never made.
        && !(pair.now().trusted() && Region.TOOLBAR.contains(node))
        && alike(pair.old(), olds, ScreenIdentity.SAME_SCREEN)
            .allMatch(observed -> has(observed, own))
        // It may be renamed in a roll-out's other layout, or come back.
        && alike(pair.old(), unpaired, ScreenPairing.RELATED).findAny().isEmpty()
        && alike(pair.old(), later, ScreenPairing.RELATED)
            .noneMatch(observed -> has(observed, own));
  }

  /** In what scrolls, the labels before and after it must both have been found again. */
  private static boolean wouldBeInView(ScreenPair pair, Node node) {
    Node scroller = node.closest(above -> above != node && above.is(Trait.SCROLLABLE));
    if (scroller == null) {
      return true;
    }
    List<Integer> found =
        pair.matches().stream()
            .filter(match -> match.successor() != null && match.old().view().hasLabel())
            .filter(match -> match.old().isWithin(scroller))
            .map(match -> match.old().position())
            .toList();
    return found.stream().anyMatch(position -> position < node.position())
        && found.stream().anyMatch(position -> position > node.position());
  }

  private static Stream<ObservedScreen> alike(
      ObservedScreen screen, List<ObservedScreen> others, double likeness) {
    return others.stream()
        .filter(screen::sharesLanguage)
        .filter(other -> screen.likeness(other) >= likeness);
  }

  private boolean has(ObservedScreen observed, Set<String> wanted) {
    return !Collections.disjoint(
        wanted,
        identifiers.computeIfAbsent(
            observed,
            unused ->
                observed.screen().nodes().stream()
                    .flatMap(node -> identifiersOf(node).stream())
                    .collect(toSet())));
  }

  private static boolean isSayable(Node node) {
    return node.view().hasLabel() || Ownership.isTappable(node);
  }

  /** What the element would be recognised by anywhere. */
  private static Set<String> identifiersOf(Node node) {
    return Stream.of(ElementIdentity.nameOf(node), node.row() == null ? node.view().idName() : "")
        .filter(identifier -> !identifier.isEmpty())
        .collect(toSet());
  }
}
