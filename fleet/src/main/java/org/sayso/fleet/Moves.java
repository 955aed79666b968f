package org.sayso.fleet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.Match;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;

/**
 * Finds controls that left their screen for another, or for a menu. There are no surroundings to go
 * by, so the label must be the only such one in the whole of both versions.
 */
final class Moves {
  /** Below what the same label on the same screen earns. */
  static final double CONFIDENCE = 0.7;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();

  /** A node and the visit that it was seen on. */
  record Spot(Visit visit, Node node) {
    Anchor anchor() {
      return visit.anchorOf(node);
    }
  }

  record Move(Spot from, Spot to) {}

  private final Set<Visit> paired = new HashSet<>();
  private final Set<Node> matched = new HashSet<>();

  private Moves(List<ScreenPairs.Pair> pairs) {
    for (ScreenPairs.Pair pair : pairs) {
      Collections.addAll(paired, pair.old(), pair.now());
      for (Match match : pair.matches()) {
        if (match.successor() != null) {
          Collections.addAll(matched, match.old(), match.successor());
        }
      }
    }
  }

  static List<Move> between(List<Visit> olds, List<Visit> nows, List<ScreenPairs.Pair> pairs) {
    var moves = new Moves(pairs);
    Map<String, List<Spot>> arrivals = byLabel(nows);
    List<Move> found = new ArrayList<>();
    byLabel(olds)
        .forEach(
            (label, before) -> {
              List<Spot> after = arrivals.getOrDefault(label, List.of());
              if (moves.isOneLooseControl(before)
                  && moves.isOneLooseControl(after)
                  && moves.isConvincing(before.get(0), after.get(0))) {
                for (Spot from : onePerAnchor(before)) {
                  onePerAnchor(after).forEach(to -> add(from, to, found));
                }
              }
            });
    return found;
  }

  /** A phrase may hold on to the label, or to the row or button around it. */
  private static void add(Spot from, Spot to, List<Move> moves) {
    moves.add(new Move(from, to));
    Node control = controlOf(from.node);
    if (control != from.node && control.title().equals(from.node.title())) {
      moves.add(new Move(new Spot(from.visit, control), new Spot(to.visit, controlOf(to.node))));
    }
  }

  private static Map<String, List<Spot>> byLabel(List<Visit> visits) {
    Map<String, List<Spot>> spots = new TreeMap<>();
    for (Visit visit : visits) {
      for (Node node : visit.screen().nodes()) {
        // A page's heading repeats the label of what opens it.
        if (node.view().hasLabel() && !node.view().isEditable() && Ownership.isTappable(node)) {
          spots
              .computeIfAbsent(Identities.nameOf(node), unused -> new ArrayList<>())
              .add(new Spot(visit, node));
        }
      }
    }
    return spots;
  }

  private static Collection<Spot> onePerAnchor(List<Spot> spots) {
    Map<Anchor, Spot> distinct = new TreeMap<>();
    spots.forEach(spot -> distinct.putIfAbsent(spot.anchor(), spot));
    return distinct.values();
  }

  /** Whether all are one control of the app's, on visits to one screen, that nothing matched. */
  private boolean isOneLooseControl(List<Spot> spots) {
    return !spots.isEmpty() && spots.stream().allMatch(spot -> isLooseTwin(spot, spots.get(0)));
  }

  private boolean isLooseTwin(Spot spot, Spot first) {
    boolean twin =
        spot.visit == first.visit
            ? spot.node == first.node
            : spot.visit.print().likeness(first.visit.print()) >= ScreenPrint.SAME_SCREEN;
    return twin
        && !matched.contains(spot.node)
        && !matched.contains(controlOf(spot.node))
        && Ownership.isTheApps(spot.visit, spot.node);
  }

  private boolean isConvincing(Spot from, Spot to) {
    Set<String> risks = new HashSet<>(RISKY_WORDS.risksOf(to.node));
    risks.addAll(RISKY_WORDS.risksOf(controlOf(to.node)));
    if (!paired.contains(from.visit) || !RISKY_WORDS.risksOf(from.node).containsAll(risks)) {
      return false;
    }
    boolean intoMenu = Ownership.isMenuItem(to.visit, to.node);
    boolean phrase = Folding.words(from.node.title()).size() > 1;
    String id = Ownership.ownId(from.node);
    boolean sameId = !id.isEmpty() && id.equals(Ownership.ownId(to.node));
    // Any screen may have a "Save" or a "Delete", with that id too, that acts on something else.
    if (!risks.isEmpty()) {
      return phrase && sameId;
    }
    // On a screen that has no earlier self, it may have been all along.
    return intoMenu || (paired.contains(to.visit) ? phrase || sameId : phrase && sameId);
  }

  private static Node controlOf(Node label) {
    return Objects.requireNonNullElse(label.closest(node -> node.is(Trait.CLICKABLE)), label);
  }
}
