package org.sayso.fleet;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Digests;

/**
 * Names migrations by digests, and knows which an operator has vetoed. An id is made of how both
 * ends look and not of their hashes, so it holds in every state of the screen, and for the label
 * and the icon inside a control as for the control.
 */
record Vetoes(String app, Set<String> erased) {
  static Vetoes in(Evidence evidence) {
    return new Vetoes(evidence.packageName(), evidence.erased());
  }

  String idOf(ScreenPairs.Pair pair, Match match) {
    Node successor = match.successor();
    return id(
        pair,
        controlOf(pair.old(), match.old()),
        successor == null ? null : controlOf(pair.now(), successor));
  }

  boolean forbid(ScreenPairs.Pair pair, Match match) {
    // A node's own id still counts, as it may have been vetoed before its control was published.
    return !erased.isEmpty()
        && (erased.contains(idOf(pair, match))
            || erased.contains(id(pair, match.old(), match.successor())));
  }

  private String id(ScreenPairs.Pair pair, Node old, @Nullable Node now) {
    return Digests.of(
        app,
        String.join(
            "\0",
            "migration",
            Long.toString(pair.old().screen().versionCode()),
            look(pair.old(), old),
            now == null ? "" : look(pair.now(), now)));
  }

  /** No id is made of unpublished words, since a digest can be guessed. */
  private static Node controlOf(Visit visit, Node node) {
    Node control = node.closest(Node::takesTaps);
    return control != null && visit.anchors().contains(visit.anchorOf(control)) ? control : node;
  }

  /** With its row's title, since each row has the same switch. */
  private static String look(Visit visit, Node node) {
    Node row = node.row();
    String own = visit.lookOf(node);
    return (own.isBlank() ? visit.anchorOf(node).hash() : own)
        + "\n"
        + (row == null ? "" : Identities.nameOf(row));
  }
}
