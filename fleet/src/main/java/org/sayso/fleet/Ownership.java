package org.sayso.fleet;

import java.util.function.Predicate;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;

/** Tells the app's own controls from content, which comes and goes without any update. */
final class Ownership {
  private Ownership() {}

  /**
   * Rows are content unless they are Android's own settings or menu rows. Devices reveal only rows
   * that most of them share, so a row that is known from them is the app's too.
   */
  static boolean isTheApps(Visit visit, Node node) {
    Node row = node.row();
    if (row == null) {
      return true;
    }
    return visit.trusted()
        ? holds(row, inner -> inner.view().resourceId().equals("android:id/title"))
            || isMenuItem(visit, node)
        : visit.anchors().contains(visit.anchorOf(row));
  }

  static boolean isMenuItem(Visit visit, Node node) {
    Node row = node.row();
    return row != null
        && visit.print().floats()
        && visit.print().title().isEmpty()
        && holds(row, inner -> inner.view().idName().equals("title"));
  }

  /** A list's rows often take taps without saying so. */
  static boolean isTappable(Node node) {
    return node.row() != null || node.closest(above -> above.is(Trait.CLICKABLE)) != null;
  }

  /** The id, unless Android chose it or every row of a list has it. */
  static String ownId(Node node) {
    return node.row() != null || node.view().resourceId().startsWith("android:")
        ? ""
        : node.view().idName();
  }

  private static boolean holds(Node node, Predicate<Node> test) {
    return test.test(node) || node.children().stream().anyMatch(child -> holds(child, test));
  }
}
