package org.sayso.fleet.migration;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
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
  private static final double CONFIDENCE = 0.7;

  private static final RiskyWords RISKY_WORDS = RiskyWords.builtIn();

  private record NodeOnScreen(ObservedScreen observed, Node node) {}

  private final Set<ObservedScreen> paired = new HashSet<>();
  private final Set<Node> matched = new HashSet<>();
  private final Map<List<ObservedScreen>, ScreenPair> moves = new LinkedHashMap<>();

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

  /** Pairs of screens, each with the controls that went from one to the other. */
  static List<ScreenPair> between(
      List<ObservedScreen> olds, List<ObservedScreen> nows, List<ScreenPair> pairs) {
    var finder = new MovedControls(pairs);
    Map<String, List<NodeOnScreen>> arrivals = byLabel(nows);
    byLabel(olds)
        .forEach(
            (label, before) -> finder.consider(before, arrivals.getOrDefault(label, List.of())));
    return List.copyOf(finder.moves.values());
  }

  private void consider(List<NodeOnScreen> before, List<NodeOnScreen> after) {
    if (isOneUnmatchedControl(before)
        && isOneUnmatchedControl(after)
        && isConvincing(before.get(0), after.get(0))) {
      onePerAnchor(before).forEach(from -> onePerAnchor(after).forEach(to -> add(from, to)));
    }
  }

  /** A phrase may hold on to the label, or to the row or button around it. */
  private void add(NodeOnScreen from, NodeOnScreen to) {
    ScreenPair pair =
        moves.computeIfAbsent(
            List.of(from.observed, to.observed),
            unused -> new ScreenPair(from.observed, to.observed, 1, new ArrayList<>()));
    pair.matches().add(new Match(from.node, to.node, CONFIDENCE));
    Node control = controlOf(from.node);
    if (control != from.node && control.title().equals(from.node.title())) {
      pair.matches().add(new Match(control, controlOf(to.node), CONFIDENCE));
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
    nodes.forEach(found -> distinct.putIfAbsent(found.observed.anchorOf(found.node), found));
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
            : found.observed.isSameScreenAs(first.observed);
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
