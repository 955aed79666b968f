package org.sayso.fleet.migration;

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
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.core.text.Folding;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Ownership;

/**
 * Finds controls that left their screen for another, or for a menu. There are no surroundings to go
 * by, so the label must be the only such one in the whole of both versions.
 */
final class MovedControls {
  /** Below what the same label on the same screen earns. */
  static final double CONFIDENCE = 0.7;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();

  record NodeOnScreen(ObservedScreen observed, Node node) {
    Anchor anchor() {
      return observed.anchorOf(node);
    }
  }

  record Move(NodeOnScreen from, NodeOnScreen to) {}

  private final Set<ObservedScreen> paired = new HashSet<>();
  private final Set<Node> matched = new HashSet<>();

  private MovedControls(List<ScreenPair> pairs) {
    for (ScreenPair pair : pairs) {
      Collections.addAll(paired, pair.old(), pair.now());
      for (Match match : pair.matches()) {
        if (match.successor() != null) {
          Collections.addAll(matched, match.old(), match.successor());
        }
      }
    }
  }

  static List<Move> between(
      List<ObservedScreen> olds, List<ObservedScreen> nows, List<ScreenPair> pairs) {
    var moves = new MovedControls(pairs);
    Map<String, List<NodeOnScreen>> arrivals = byLabel(nows);
    List<Move> found = new ArrayList<>();
    byLabel(olds)
        .forEach(
            (label, before) -> {
              List<NodeOnScreen> after = arrivals.getOrDefault(label, List.of());
              if (moves.isOneUnmatchedControl(before)
                  && moves.isOneUnmatchedControl(after)
                  && moves.isConvincing(before.get(0), after.get(0))) {
                for (NodeOnScreen from : onePerAnchor(before)) {
                  onePerAnchor(after).forEach(to -> add(from, to, found));
                }
              }
            });
    return found;
  }

  /** A phrase may hold on to the label, or to the row or button around it. */
  private static void add(NodeOnScreen from, NodeOnScreen to, List<Move> moves) {
    moves.add(new Move(from, to));
    Node control = controlOf(from.node);
    if (control != from.node && control.title().equals(from.node.title())) {
      moves.add(
          new Move(
              new NodeOnScreen(from.observed, control),
              new NodeOnScreen(to.observed, controlOf(to.node))));
    }
  }

  private static Map<String, List<NodeOnScreen>> byLabel(List<ObservedScreen> observations) {
    Map<String, List<NodeOnScreen>> nodes = new TreeMap<>();
    for (ObservedScreen observed : observations) {
      for (Node node : observed.screen().nodes()) {
        // A page's heading repeats the label of what opens it.
        if (node.view().hasLabel() && !node.view().isEditable() && Ownership.isTappable(node)) {
          nodes
              .computeIfAbsent(ElementIdentity.nameOf(node), unused -> new ArrayList<>())
              .add(new NodeOnScreen(observed, node));
        }
      }
    }
    return nodes;
  }

  private static Collection<NodeOnScreen> onePerAnchor(List<NodeOnScreen> nodes) {
    Map<Anchor, NodeOnScreen> distinct = new TreeMap<>();
    nodes.forEach(found -> distinct.putIfAbsent(found.anchor(), found));
    return distinct.values();
  }

  /** Whether all are one control of the app's, on one screen, that nothing matched. */
  private boolean isOneUnmatchedControl(List<NodeOnScreen> nodes) {
    return !nodes.isEmpty()
        && nodes.stream().allMatch(found -> isSameUnmatchedControl(found, nodes.get(0)));
  }

  private boolean isSameUnmatchedControl(NodeOnScreen found, NodeOnScreen first) {
    boolean same =
        found.observed == first.observed
            ? found.node == first.node
            : found.observed.identity().likeness(first.observed.identity())
                >= ScreenIdentity.SAME_SCREEN;
    return same
        && !matched.contains(found.node)
        && !matched.contains(controlOf(found.node))
        && Ownership.belongsToApp(found.observed, found.node);
  }

  private boolean isConvincing(NodeOnScreen from, NodeOnScreen to) {
    Set<String> risks = new HashSet<>(RISKY_WORDS.risksOf(to.node));
    risks.addAll(RISKY_WORDS.risksOf(controlOf(to.node)));
    if (!paired.contains(from.observed) || !RISKY_WORDS.risksOf(from.node).containsAll(risks)) {
      return false;
    }
    boolean intoMenu = Ownership.isMenuItem(to.observed, to.node);
    boolean phrase = Folding.words(from.node.title()).size() > 1;
    String id = Ownership.ownId(from.node);
    boolean sameId = !id.isEmpty() && id.equals(Ownership.ownId(to.node));
    // Any screen may have a "Save" or a "Delete", with that id too, that acts on something else.
    if (!risks.isEmpty()) {
      return phrase && sameId;
    }
    // On a screen that has no earlier self, it may have been all along.
    return intoMenu || (paired.contains(to.observed) ? phrase || sameId : phrase && sameId);
  }

  private static Node controlOf(Node label) {
    return Objects.requireNonNullElse(label.control(), label);
  }
}
