package org.sayso.fleet.migration;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Digests;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;

/**
 * Names migrations by digests, and knows which an operator has vetoed. An id is made of how both
 * ends look and not of their hashes, so it holds in every state of the screen, and for the label
 * and the icon inside a control as for the control.
 */
public record Vetoes(String app, Set<String> erased) {

  public String idOf(ScreenPair pair, Match match) {
    Node successor = match.successor();
    return id(
        pair,
        controlOf(pair.old(), match.old()),
        successor == null ? null : controlOf(pair.now(), successor));
  }

  public boolean forbid(ScreenPair pair, Match match) {
    // A node's own id still counts, as it may have been vetoed before its control was published.
    return !erased.isEmpty()
        && (erased.contains(idOf(pair, match))
            || erased.contains(id(pair, match.old(), match.successor())));
  }

  private String id(ScreenPair pair, Node old, @Nullable Node now) {
    return Digests.of(
        app,
        String.join(
            "\0",
            "migration",
            Long.toString(pair.old().screen().versionCode()),
            appearance(pair.old(), old),
            now == null ? "" : appearance(pair.now(), now)));
  }

  /** No id is made of unpublished words, since a digest can be guessed. */
  private static Node controlOf(ObservedScreen observed, Node node) {
    Node control = node.control();
    return control != null && observed.isPublic(control) ? control : node;
  }

  /** With its row's title, since each row has the same switch. */
  private static String appearance(ObservedScreen observed, Node node) {
    Node row = node.row();
    String own = observed.appearanceOf(node);
    return (own.isBlank() ? observed.anchorOf(node).hash() : own)
        + "\n"
        + (row == null ? "" : ElementIdentity.nameOf(row));
  }
}
