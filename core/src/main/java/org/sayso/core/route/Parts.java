package org.sayso.core.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.core.text.Digests;
import org.sayso.core.text.Folding;

/** Sorts the nodes of a window into controls, texts and what scrolls, by build and not by words. */
final class Parts {
  private static final Set<String> TAB_IDS = Set.of("tab", "tabs", "tablayout", "bottomnav");
  private static final Set<String> MENU_ROW_IDS = Set.of("title", "design_menu_item_text");

  /** A tab's strip is at most this many levels above it. */
  private static final int TAB_DEPTH = 3;

  private final List<Node> tappable = new ArrayList<>();
  private final List<Node> texts = new ArrayList<>();
  private final Map<Node, Node> scrollerOf = new HashMap<>();
  private final Set<String> scrollerIds = new TreeSet<>();
  private final Map<String, Integer> idUses = new HashMap<>();
  private boolean form;

  Parts(List<Node> window) {
    for (Node node : window) {
      Node parent = node.parent();
      Node scroller = parent == null ? null : isScroller(parent) ? parent : scrollerOf.get(parent);
      if (scroller != null) {
        scrollerOf.put(node, scroller);
      }
      if (shows(node) || (scroller != null && holdsOutOfSight(scroller, node))) {
        sort(node);
      }
    }
  }

  private void sort(Node node) {
    View view = node.view();
    if (isScroller(node)) {
      scrollerIds.add(Digests.isStandIn(view.resourceId()) ? "" : view.idName());
    } else if (view.isEditable()) {
      form |= !(view.idName() + view.hint()).toLowerCase(Locale.ROOT).contains("search");
    } else if (node.takesTaps() && node.parent() != null) {
      if (!node.is(Trait.DISABLED) && !view.className().endsWith("SeekBar")) {
        tappable.add(node);
        idUses.merge(view.resourceId(), 1, Integer::sum);
      }
    } else if (view.hasLabel() && node.closest(Node::takesTaps) == null) {
      texts.add(node);
    }
  }

  private static boolean shows(Node node) {
    return !node.is(Trait.HIDDEN) && !node.bounds().isEmpty();
  }

  /** Some recorders list what a pane has scrolled away. A pager's other pages are not that. */
  private static boolean holdsOutOfSight(Node scroller, Node node) {
    Bounds pane = scroller.bounds();
    Bounds at = node.bounds();
    return shows(scroller)
        && at.left() < pane.right()
        && at.right() > pane.left()
        && at.width() > 0
        && (at.bottom() >= pane.bottom() || at.top() <= pane.top());
  }

  private static boolean isScroller(Node node) {
    String type = node.view().className();
    if (type.contains("Horizontal") || type.endsWith("ViewPager") || type.endsWith("Spinner")) {
      return false;
    }
    return type.endsWith("ScrollView")
        || (!node.children().isEmpty() && node.children().get(0).row() == node.children().get(0));
  }

  List<Node> tappable() {
    return tappable;
  }

  /** Those outside any control. */
  List<Node> texts() {
    return texts;
  }

  Set<String> scrollerIds() {
    return scrollerIds;
  }

  boolean hasForm() {
    return form;
  }

  /** A collapsing toolbar lies inside what scrolls, but stays. */
  boolean scrolls(Node node) {
    return scrollerOf.containsKey(node)
        && node.closest(above -> above.view().idName().endsWith("toolbar")) == null;
  }

  /** Not Android's id for any dialog's button, nor the one that every row has. */
  boolean hasOwnId(Node control) {
    String id = control.view().resourceId();
    return !id.isEmpty()
        && !id.startsWith("android:")
        && idUses.getOrDefault(id, 0) == 1
        && rowOf(control) == null;
  }

  /** A scrolling page is no list, though its parts are rows to {@link Node#row}. */
  private @Nullable Node rowOf(Node control) {
    Node scroller = scrollerOf.get(control);
    return scroller == null || scroller.view().className().endsWith("ScrollView")
        ? null
        : control.closest(above -> above.parent() == scroller);
  }

  String listOf(Node control) {
    Node row = rowOf(control);
    if (row == null || within(row).anyMatch(Parts::isMenuText)) {
      return "";
    }
    View list = requireNonNull(scrollerOf.get(control)).view();
    return Stream.of(list, control.view())
        .map(view -> Digests.isStandIn(view.resourceId()) ? "" : view.idName())
        .collect(joining("/"));
  }

  private static boolean isMenuText(Node node) {
    View view = node.view();
    return MENU_ROW_IDS.contains(view.idName())
        && (view.resourceId().startsWith("android:")
            || view.className().endsWith("CheckedTextView"));
  }

  Control.Kind kindOf(Node control) {
    Optional<Node> toggle = toggleOf(control);
    if (toggle.isPresent()) {
      String type = toggle.get().view().className();
      return type.endsWith("RadioButton") || type.endsWith("CheckedTextView")
          ? Control.Kind.OPTION
          : Control.Kind.SWITCH;
    }
    return isTab(control) ? Control.Kind.TAB : Control.Kind.BUTTON;
  }

  /** A drawer's items are checkable too, to show which one is open. */
  static Optional<Node> toggleOf(Node control) {
    return within(control)
        .filter(
            part ->
                part.is(Trait.CHECKABLE)
                    && !isMenuText(part)
                    && part.closest(Node::takesTaps) == control)
        .findFirst();
  }

  private boolean isTab(Node control) {
    Node node = control;
    for (int up = 0;
        node != null && up <= TAB_DEPTH && !scrolls(control);
        up++, node = node.parent()) {
      List<String> id = Folding.idWords(node.view().idName());
      String type = node.view().simpleClassName();
      if (!Collections.disjoint(id, TAB_IDS)
          || (id.contains("bottom") && id.toString().contains("nav"))
          || type.endsWith("Tab")
          || type.startsWith("TabWidget")
          || type.endsWith("TabStrip")) {
        return true;
      }
    }
    Node parent = control.parent();
    return parent != null
        && !scrolls(control)
        && parent.children().stream().anyMatch(sibling -> sibling.is(Trait.SELECTED));
  }

  /** The node and all inside it, in document order. */
  static Stream<Node> within(Node node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(Parts::within));
  }
}
