package org.sayso.core.screen;

import java.util.Set;

/** A part of a page that gives the nodes in it their meaning. Most are known by their ids. */
public enum Region {
  TOOLBAR,
  /** A strip of tabs or a bottom navigation bar. One of its tabs counts too. */
  TAB_BAR,
  /** The sliding panel of a drawer layout. */
  DRAWER,
  /** A list that Android or the app built as a menu. */
  MENU,
  /** The text of an entry in Android's own navigation drawer. */
  DRAWER_ENTRY,
  /** A pager whose class name may be obfuscated, so that it passes for a list. */
  PAGER,
  /** Android's own dialog or bottom sheet. */
  DIALOG,
  /** The list, summary or widget frame of Android's own settings pages. */
  PREFERENCE;

  private static final Set<String> TAB_BAR_IDS = Set.of("tab", "tabs", "tablayout", "bottomnav");
  private static final Set<String> DIALOG_IDS = Set.of("parentPanel", "design_bottom_sheet");
  private static final Set<String> PREFERENCE_IDS =
      Set.of("android:id/widget_frame", "android:id/summary", "android:id/list_container");

  /** Whether the node itself is such a region. */
  public boolean is(Node node) {
    String id = node.view().idName();
    Node parent = node.parent();
    return switch (this) {
      case TOOLBAR -> id.endsWith("toolbar") || id.equals("action_bar");
      case TAB_BAR ->
          node.role() == Role.TAB_BAR
              || node.role() == Role.TAB
              || node.hasIdWord(TAB_BAR_IDS)
              || (node.idWords().contains("bottom")
                  && node.idWords().stream().anyMatch(word -> word.contains("nav")));
      // The layout's other child is the page, which fills it.
      case DRAWER ->
          parent != null
              && parent.role() == Role.DRAWER_LAYOUT
              && node.bounds().width() < parent.bounds().width();
      case DRAWER_ENTRY -> id.equals("design_menu_item_text");
      case MENU -> node.view().className().contains("Menu");
      case PAGER -> node.idWords().contains("pager");
      case DIALOG -> DIALOG_IDS.contains(id);
      case PREFERENCE -> PREFERENCE_IDS.contains(node.view().resourceId());
    };
  }

  /** Whether the node is such a region or lies in one. */
  public boolean contains(Node node) {
    return node.closest(this::is) != null;
  }
}
