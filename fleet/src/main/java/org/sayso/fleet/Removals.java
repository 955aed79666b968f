package org.sayso.fleet;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;

/**
 * Decides whether an element that found no match is gone. A device stops looking for what is, so
 * any doubt leaves it unknown.
 */
final class Removals {

  private static final Pattern TOOLBAR = Pattern.compile(".*toolbar|action_bar");

  private final List<Visit> olds;
  private final List<Visit> later;
  private final List<Visit> unpaired;
  private final Set<String> surviving = new HashSet<>();
  private final Map<Visit, Set<String>> marks = new HashMap<>();

  /** {@code later} are the screens of all versions after {@code now}. */
  Removals(Release old, Release now, List<Visit> later, List<ScreenPairs.Pair> pairs) {
    olds = old.screens();
    for (Visit visit : now.visits()) {
      for (Node node : visit.screen().nodes()) {
        if (now.hashes().contains(visit.screen().hash(node)) && isSayable(node)) {
          surviving.addAll(marksOf(node));
        }
      }
    }
    this.later = later;
    Set<Visit> paired = pairs.stream().map(ScreenPairs.Pair::now).collect(toSet());
    unpaired = now.screens().stream().filter(screen -> !paired.contains(screen)).toList();
  }

  /** Whether this one pair of screens shows that the old node is gone. */
  boolean shows(ScreenPairs.Pair pair, Node node) {
    Set<String> own = marksOf(node);
    return pair.likeness() >= ScreenPrint.SAME_SCREEN
        // It may be there under words that we can't read.
        && pair.now().legible()
        && !own.isEmpty()
        && Ownership.isTappable(node)
        && Ownership.isTheApps(pair.old(), node)
        // It may have moved, or be there in a form that the matcher was unsure of.
        && Collections.disjoint(own, surviving)
        && wouldBeInView(pair, node)
        // A toolbar's "Save" may wait for an edit that the publisher never made.
        && !(pair.now().trusted() && isInToolbar(node))
        && alike(pair.old(), olds, ScreenPrint.SAME_SCREEN).allMatch(visit -> has(visit, own))
        // It may be renamed in a roll-out's other layout, or come back.
        && alike(pair.old(), unpaired, ScreenPairs.RELATED).findAny().isEmpty()
        && alike(pair.old(), later, ScreenPairs.RELATED).noneMatch(visit -> has(visit, own));
  }

  /** In what scrolls, the labels before and after it must both have been found again. */
  private static boolean wouldBeInView(ScreenPairs.Pair pair, Node node) {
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

  private static Stream<Visit> alike(Visit screen, List<Visit> others, double likeness) {
    return others.stream()
        .filter(screen::sharesLanguage)
        .filter(other -> screen.print().likeness(other.print()) >= likeness);
  }

  private boolean has(Visit visit, Set<String> wanted) {
    return !Collections.disjoint(
        wanted,
        marks.computeIfAbsent(
            visit,
            unused ->
                visit.screen().nodes().stream()
                    .flatMap(node -> marksOf(node).stream())
                    .collect(toSet())));
  }

  private static boolean isInToolbar(Node node) {
    return node.closest(above -> TOOLBAR.matcher(above.view().idName()).matches()) != null;
  }

  private static boolean isSayable(Node node) {
    return node.view().hasLabel() || Ownership.isTappable(node);
  }

  /** What the element would be recognised by anywhere. */
  private static Set<String> marksOf(Node node) {
    return Stream.of(Identities.nameOf(node), node.row() == null ? node.view().idName() : "")
        .filter(mark -> !mark.isEmpty())
        .collect(toSet());
  }
}
