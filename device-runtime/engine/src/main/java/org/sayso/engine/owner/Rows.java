package org.sayso.engine.owner;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;
import org.sayso.core.secret.Secrets;

/**
 * The rows of one screen. Many apps draw rows that are in no list, so a row is known by what it
 * repeats: an element that has look-alikes, or a layout that its neighbours share.
 */
final class Rows {
  /** Two parts of a form are often built alike: "From" and "To". */
  private static final int MIN_ROWS_OUTSIDE_A_LIST = 3;

  private final Screen screen;
  private final Set<Node> content = new HashSet<>();
  private boolean conversation;

  Rows(Screen screen) {
    this.screen = screen;
    List<Node> fields = screen.nodes().stream().filter(Secrets::isField).collect(toList());
    for (Node parent : screen.nodes()) {
      boolean transcript =
          parent.isList()
              && parent.role() != Role.SCROLL_VIEW
              && fields.stream()
                  .anyMatch(
                      field ->
                          !field.isWithin(parent)
                              && field.bounds().top() > parent.bounds().centerY());
      conversation |= transcript;
      Map<String, Integer> layouts = new HashMap<>();
      parent.children().forEach(child -> layouts.merge(layoutOf(child), 1, Integer::sum));
      boolean pastHeader = transcript;
      for (Node child : parent.children()) {
        boolean repeated = isRepeated(child, parent, layouts.getOrDefault(layoutOf(child), 0));
        pastHeader |= repeated && isRealList(parent);
        if (repeated || pastHeader) {
          content.add(child);
        }
      }
    }
  }

  private static String layoutOf(Node node) {
    View view = node.view();
    return view.className()
        + view.resourceId()
        + (view.resourceId().isEmpty() && !node.children().isEmpty()
            ? layoutOf(node.children().get(0))
            : "");
  }

  /** A list's header is built unlike its rows, and may say whose list it is. */
  private static boolean isRepeated(Node child, Node parent, int times) {
    if (isRealList(parent)) {
      return times > 1 || parent.children().size() == 1;
    }
    return times
            >= (parent.isList() && parent.role() != Role.SCROLL_VIEW ? 2 : MIN_ROWS_OUTSIDE_A_LIST)
        && hasParts(child)
        && child.subtree().anyMatch(Node::takesTaps);
  }

  /** Flutter merges a row's texts into the lines of one description. */
  private static boolean hasParts(Node node) {
    return !node.children().isEmpty() || node.view().description().contains("\n");
  }

  private static boolean isRealList(Node node) {
    return node.role() == Role.LIST || node.role() == Role.GRID || node.role() == Role.RECYCLER;
  }

  /** Whether the screen has a list with a field beneath it. */
  boolean isConversation() {
    return conversation;
  }

  /** Whether it is in a row that says nothing about whose page this is. */
  boolean isContent(Node node) {
    return node.closest(content::contains) != null;
  }

  /** The other elements that are built as this one is, such as each row's bin. */
  List<Node> lookAlikes(Node node) {
    return screen.nodes().stream()
        .filter(
            other -> other != node && other.depth() == node.depth() && isBuiltAlike(node, other))
        .collect(toList());
  }

  private static boolean isBuiltAlike(Node one, Node other) {
    boolean hasId = !one.view().resourceId().isEmpty();
    if (!one.view().className().equals(other.view().className())
        || !one.view().resourceId().equals(other.view().resourceId())
        || one.takesTaps() != other.takesTaps()) {
      return false;
    }
    if (one.title().equals(other.title())) {
      return hasId || !one.title().isEmpty() || one.bounds().left() == other.bounds().left();
    }
    // "Accept" and "Decline" of one row may share an id.
    return hasId && (one.parent() != other.parent() || !one.children().isEmpty());
  }

  /** The nodes of the element's row; none if it is in no row. */
  List<Node> around(Node node, List<Node> lookAlikes) {
    Set<Node> shared = new HashSet<>();
    for (Node other : lookAlikes) {
      for (Node above = other; above != null && shared.add(above); ) {
        above = above.parent();
      }
    }
    Node row = node.closest(above -> isRow(above, shared));
    if (row == null) {
      return List.of();
    }
    List<Node> parts = row.subtree().collect(toList());
    boolean bare =
        parts.stream()
            .noneMatch(part -> part.view().hasLabel() && !part.isWithin(node) && !part.takesTaps());
    // Compose's buttons have parts, so in a flat layout they pass for rows themselves.
    boolean isLoose =
        !content.contains(row) || (row == node && !isRealList(requireNonNull(row.parent())));
    if (bare
        && isLoose
        && lookAlikes.stream().anyMatch(other -> other.title().equals(node.title()))) {
      parts.addAll(0, beside(row, shared));
    }
    return parts;
  }

  /** A row's own buttons may repeat too, and are no rows. */
  private boolean isRow(Node node, Set<Node> shared) {
    Node parent = node.parent();
    return parent != null
        && (shared.contains(parent)
            || isRealList(parent)
            || (content.contains(node) && (parent.isList() || !isContent(parent))));
  }

  /** In a flat layout: the siblings on its line, else those since the look-alike before it. */
  private static List<Node> beside(Node part, Set<Node> shared) {
    List<Node> siblings = requireNonNull(part.parent()).children();
    List<Node> found =
        siblings.stream()
            .filter(
                sibling ->
                    sibling != part
                        && !shared.contains(sibling)
                        && !sibling.takesTaps()
                        && sibling.bounds().top() < part.bounds().bottom()
                        && part.bounds().top() < sibling.bounds().bottom())
            .collect(toList());
    if (found.isEmpty()) {
      int end = siblings.indexOf(part);
      int start = end;
      while (start > 0
          && !shared.contains(siblings.get(start - 1))
          && !isPagePart(siblings.get(start - 1), siblings)) {
        start--;
      }
      found = siblings.subList(start, end);
    }
    return found.stream().flatMap(Node::subtree).collect(toList());
  }

  /** What stands before the first row, such as a toolbar, is built like nothing in the others. */
  private static boolean isPagePart(Node node, List<Node> siblings) {
    return siblings.stream()
        .noneMatch(other -> other != node && layoutOf(other).equals(layoutOf(node)));
  }
}
