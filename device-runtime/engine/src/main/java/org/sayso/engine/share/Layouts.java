package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.core.wire.Sightings;

/** Knows lists, pages and their rows by how they are built, whatever they show. */
final class Layouts {
  private Layouts() {}

  /** Also a plain layout that the app fills with copies of one row. */
  static boolean isList(Node node) {
    if (isPager(node)) {
      return false;
    }
    Set<String> ids = new HashSet<>();
    for (Node child : node.children()) {
      String id = child.view().resourceId();
      if (child.equals(child.row()) || (!id.isEmpty() && !ids.add(id))) {
        return true;
      }
    }
    return false;
  }

  /**
   * A layout, however deeply wrapped, with children that the app's ids don't tell apart. A form has
   * an id for each part. Where nothing scrolls, only rows that look like an inbox's count.
   */
  static boolean holdsRows(Node node) {
    if (node.children().size() < 2 || isTabStrip(node)) {
      return false;
    }
    boolean scrolled =
        node.closest(above -> isWebPage(above) || (scrolls(above) && !isPager(above))) != null;
    Set<String> ids = new HashSet<>();
    for (Node child : node.children()) {
      if (!compiledId(child).isEmpty() || child.view().className().endsWith("RadioButton")) {
        continue;
      }
      List<Node> labelled =
          subtree(child).stream().filter(part -> part.view().hasLabel()).collect(toList());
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
        && parent.view().className().endsWith("HorizontalScrollView")
        && (hasId(parent, Set.of("tab", "tabs"))
            || node.children().stream().anyMatch(tab -> tab.is(Trait.SELECTED)));
  }

  private static String compiledId(Node node) {
    String id = node.view().resourceId();
    return Sightings.isCompiledId(id) ? id : "";
  }

  /** Its children are tabs, though an obfuscated class name hides that. */
  private static boolean isPager(Node node) {
    return hasId(node, Set.of("pager"));
  }

  static boolean isWebPage(Node node) {
    return node.view().className().endsWith("WebView");
  }

  static Node unwrapped(Node node) {
    return node.children().size() == 1 ? unwrapped(node.children().get(0)) : node;
  }

  static boolean scrolls(Node node) {
    return node.is(Trait.SCROLLABLE) || node.view().className().endsWith("ScrollView");
  }

  static boolean hasId(Node node, Set<String> words) {
    return !Collections.disjoint(Folding.idWords(node.view().idName()), words);
  }

  static List<Node> subtree(Node root) {
    List<Node> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < nodes.size(); i++) {
      nodes.addAll(nodes.get(i).children());
    }
    return nodes;
  }
}
