package org.sayso.android.drive;

import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;

/** A screen, and Android's handle on each of its nodes, in the same order. */
record CapturedScreen(Screen screen, List<AccessibilityNodeInfo> handles) {
  /** Nothing for a node of another screen. */
  Optional<AccessibilityNodeInfo> handleOf(Node node) {
    int at = node.position();
    return at < handles.size() && screen.nodes().get(at) == node
        ? Optional.of(handles.get(at))
        : Optional.empty();
  }

  /**
   * Whether the app still shows the words that the node and its row go by. Those are often on
   * another view, which a list rewrites when it gives the row to another item.
   */
  boolean hasSameTitles(Node node) {
    return Stream.of(node, node.row())
        .filter(Objects::nonNull)
        .flatMap(titled -> nodesShowing(titled, titled.title()).limit(1))
        .filter(shown -> shown != node)
        .distinct()
        .allMatch(this::hasSameWords);
  }

  private static Stream<Node> nodesShowing(Node node, String title) {
    if (title.isEmpty()) {
      return Stream.empty();
    }
    return title.equals(node.view().text()) || title.equals(node.view().description())
        ? Stream.of(node)
        : node.children().stream().flatMap(child -> nodesShowing(child, title));
  }

  private boolean hasSameWords(Node node) {
    return handleOf(node)
        .filter(AccessibilityNodeInfo::refresh)
        .map(handle -> TreeCopy.view(handle, node.view().index(), node.bounds()))
        .filter(now -> words(now).equals(words(node.view())))
        .isPresent();
  }

  /** Without digits, so that a running clock doesn't put the buttons beside it out of reach. */
  private static String words(View view) {
    return view.ownLabel().replaceAll("\\p{Nd}", "");
  }
}
