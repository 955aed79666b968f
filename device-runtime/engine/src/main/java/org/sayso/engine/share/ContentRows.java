package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Trait;
import org.sayso.core.wire.Sightings;

/**
 * Finds everything that may be rows of the user's content. It casts a wider net than {@link
 * Node#isList}, since a row that is missed here may be shared.
 */
final class ContentRows {
  private ContentRows() {}

  /** Also a plain layout that the app fills with copies of one row. */
  static boolean mayBeAList(Node node) {
    List<String> ids =
        node.children().stream()
            .map(child -> child.view().resourceId())
            .filter(id -> !id.isEmpty())
            .collect(toList());
    return !Region.PAGER.is(node) && (node.isList() || new HashSet<>(ids).size() < ids.size());
  }

  /**
   * A layout, however deeply wrapped, with children that the app's ids don't tell apart. A form has
   * an id for each part. Where nothing scrolls, only rows that look like an inbox's count.
   */
  static boolean holdsRows(Node node) {
    if (node.children().size() < 2 || isTabStrip(node)) {
      return false;
    }
    boolean scrolled = node.closest(above -> mayScroll(above) && !Region.PAGER.is(above)) != null;
    Set<String> ids = new HashSet<>();
    for (Node child : node.children()) {
      if (!compiledId(child).isEmpty() || child.role() == Role.RADIO) {
        continue;
      }
      List<Node> labelled =
          child.subtree().filter(part -> part.view().hasLabel()).collect(toList());
      long texts = labelled.stream().filter(part -> !part.view().text().isEmpty()).count();
      boolean row = scrolled ? !labelled.isEmpty() : child.is(Trait.CLICKABLE) && texts > 1;
      if (row && !ids.add(compiledId(labelled.get(0)))) {
        return true;
      }
    }
    return false;
  }

  /** A title above its summary is judged with the list that their row is in. */
  static boolean isPartOfARow(Node node, Set<Node> lists, Set<Node> pageParts) {
    Node row = node.closest(above -> above.is(Trait.CLICKABLE) || above.equals(above.row()));
    return row != null
        && (lists.contains(row.parent()) || pageParts.contains(row.parent()))
        && node.children().stream().allMatch(child -> child.children().isEmpty());
  }

  private static boolean isTabStrip(Node node) {
    Node parent = node.parent();
    return parent != null
        && parent.role() == Role.SCROLL_VIEW
        && parent.isHorizontal()
        && (parent.hasIdWord(Set.of("tab", "tabs"))
            || node.children().stream().anyMatch(tab -> tab.is(Trait.SELECTED)));
  }

  private static String compiledId(Node node) {
    String id = node.view().resourceId();
    return Sightings.isCompiledId(id) ? id : "";
  }

  /** In any direction, now or once it holds more. */
  static boolean mayScroll(Node node) {
    return node.is(Trait.SCROLLABLE) || node.role() == Role.SCROLL_VIEW;
  }
}
