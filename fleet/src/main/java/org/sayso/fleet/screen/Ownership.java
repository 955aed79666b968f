package org.sayso.fleet.screen;

import org.sayso.core.screen.Node;

/** Tells the app's own controls from content, which comes and goes without any update. */
public final class Ownership {
  private Ownership() {}

  /**
   * Rows are content unless they are Android's own settings or menu rows. Devices send only the
   * rows of menus, so a row that is known from them is the app's too.
   */
  public static boolean belongsToApp(ObservedScreen observed, Node node) {
    Node row = node.row();
    if (row == null) {
      return true;
    }
    return observed.trusted()
        ? row.subtree().anyMatch(Node::isPreferenceTitle) || isMenuItem(observed, node)
        : observed.isPublic(row);
  }

  public static boolean isMenuItem(ObservedScreen observed, Node node) {
    Node row = node.row();
    return row != null
        && observed.screen().page().floats()
        && observed.identity().title().isEmpty()
        && row.subtree().anyMatch(inner -> inner.view().idName().equals("title"));
  }

  /** A list's rows often take taps without saying so. */
  public static boolean isTappable(Node node) {
    return node.row() != null || node.control() != null;
  }

  /** The id, unless Android chose it or every row of a list has it. */
  public static String ownId(Node node) {
    return node.row() != null || node.view().hasPlatformId() ? "" : node.view().idName();
  }
}
