package org.sayso.core.screen;

import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The window of the app that the user is dealing with: a dialog if there is one, else the page. */
public final class Page {
  /** A page's title lies within this share of its longer side from the top. */
  private static final double TITLE_BAND = 0.15;

  /** A page starts at the display's edge, or a status bar's height from it. */
  private static final double PAGE_MARGIN = 0.1;

  private final Node root;
  private final List<Node> nodes;
  private final boolean floats;

  Page(Screen screen) {
    // A window with nothing to tap is a toast or a tooltip.
    root =
        Collections.min(
            screen.windows().stream()
                .filter(window -> window.packageName().equals(screen.packageName()))
                .collect(toList()),
            Comparator.<Node, Boolean>comparing(
                    window -> window.subtree().noneMatch(node -> node.is(Trait.CLICKABLE)))
                .thenComparingLong(window -> window.bounds().area()));
    nodes = screen.nodes().stream().filter(node -> node.isWithin(root)).collect(toList());
    Bounds bounds = root.bounds();
    floats =
        bounds.top() > PAGE_MARGIN * bounds.bottom()
            || bounds.left() > PAGE_MARGIN * bounds.right()
            || nodes.stream().anyMatch(Region.DIALOG::is);
  }

  /** In document order. */
  public List<Node> nodes() {
    return nodes;
  }

  /** Whether it is a dialog or a menu. */
  public boolean floats() {
    return floats;
  }

  /**
   * The first text near the top that can be neither tapped nor scrolled away; empty if there is
   * none. Stored outlines and crawls are found again by it, so the rule must not change.
   */
  public String title() {
    Bounds bounds = root.bounds();
    double lowest = bounds.top() + TITLE_BAND * Math.max(bounds.width(), bounds.height());
    return nodes.stream()
        .filter(node -> node.view().text().codePoints().anyMatch(Character::isLetter))
        .filter(node -> node.bounds().top() < lowest && node.role() != Role.FIELD)
        .filter(Page::staysPut)
        .filter(node -> node.closest(above -> above != root && above.is(Trait.CLICKABLE)) == null)
        .map(node -> node.view().text())
        .findFirst()
        .orElse("");
  }

  /** Unlike {@link Node#scrolls}, this goes by what can move just now, in any direction. */
  static boolean staysPut(Node node) {
    return Region.TOOLBAR.contains(node)
        || (node.row() == null
            && node.closest(above -> above.is(Trait.SCROLLABLE) && above.role() != Role.PAGER)
                == null);
  }

  /** The nodes that are drawn, and those that a scroll would bring into view. */
  public Stream<Node> reachableNodes() {
    return nodes.stream().filter(node -> isDrawn(node) || isScrolledAway(node));
  }

  private static boolean isDrawn(Node node) {
    return !node.is(Trait.HIDDEN) && !node.bounds().isEmpty();
  }

  /** Some recorders list what a pane has scrolled away. A pager's other pages are not that. */
  private boolean isScrolledAway(Node node) {
    // A web page scrolls as a whole.
    Node pane = node.scrollPane() == null && root.is(Trait.SCROLLABLE) ? root : node.scrollPane();
    Bounds at = node.bounds();
    return pane != null
        && isDrawn(pane)
        && at.intersect(pane.bounds()).width() > 0
        && (at.bottom() >= pane.bounds().bottom() || at.top() <= pane.bounds().top());
  }

  /** Whether it has a text field that is not a search box. */
  public boolean isForm() {
    return reachableNodes()
        .filter(node -> node.role() == Role.FIELD)
        .map(field -> field.view().idName() + field.view().hint())
        .anyMatch(name -> !name.toLowerCase(Locale.ROOT).contains("search"));
  }
}
