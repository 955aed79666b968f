package org.sayso.core.screen;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Works out which part of each node the user can see and touch. */
public final class Visibility {
  /** A node with less of it showing is as good as off the screen. */
  private static final double MIN_SHARE_SHOWING = 0.1;

  /** A smaller empty view laid over others is a ripple or badge, and not a scrim. */
  private static final double MIN_SCRIM_SHARE = 0.5;

  /** Only the largest few are tried, or the search for what covers a node would be quadratic. */
  private static final int MAX_COVERS = 100;

  /** A node, and the part of the display in which it hides what was drawn before it. */
  private record Cover(Node node, Bounds area) {}

  private final Screen screen;
  private final Bounds[] areas;
  private final List<Node> touchable = new ArrayList<>();

  Visibility(Screen screen) {
    this.screen = screen;
    areas = new Bounds[screen.nodes().size()];
    Arrays.fill(areas, Bounds.NONE);
    screen.windows().forEach(window -> clip(window, window.bounds(), false));
    List<Cover> covers = covers();
    for (Node node : screen.nodes()) {
      if (shows(node) && isCovered(node, covers)) {
        areas[node.position()] = Bounds.NONE;
      }
    }
  }

  /** Empty for a node that is hidden, off the screen or covered. */
  public Bounds area(Node node) {
    return areas[node.position()];
  }

  public boolean shows(Node node) {
    return !area(node).isEmpty();
  }

  /** The areas of what lies on top of the node and would take a touch that is meant for it. */
  public List<Bounds> touchableAbove(Node node) {
    return touchable.stream()
        .filter(other -> other.position() > node.position())
        .map(this::area)
        .collect(toList());
  }

  private void clip(Node node, Bounds within, boolean inWebView) {
    // Inside a WebView, nodes that are in plain sight may call themselves invisible.
    boolean hidden = node.is(Trait.HIDDEN) && !inWebView;
    // A root without bounds says nothing about where its children may be.
    Bounds area =
        within.isEmpty() && node.depth() <= 1 ? node.bounds() : node.bounds().intersect(within);
    if (!hidden
        && (node.parent() == null
            || node.is(Trait.SCROLLABLE)
            || !node.children().isEmpty()
            || area.area() >= MIN_SHARE_SHOWING * node.bounds().area())) {
      areas[node.position()] = area;
      if (!area.isEmpty() && (node.is(Trait.CLICKABLE) || node.parent() == null)) {
        touchable.add(node);
      }
    }
    boolean web = inWebView || (node.parent() != null && !hidden && node.role() == Role.WEB_VIEW);
    List<Node> children = node.children();
    for (Node child : hasOpenDrawer(node) ? children.subList(1, children.size()) : children) {
      clip(child, node.is(Trait.SCROLLABLE) || node.parent() == null ? area : within, web);
    }
  }

  /** An open drawer dims all the content beside it, and a tap there only closes the drawer. */
  private static boolean hasOpenDrawer(Node node) {
    return node.role() == Role.DRAWER_LAYOUT
        && node.children().stream().skip(1).anyMatch(drawer -> isOpenDrawer(drawer, node.bounds()));
  }

  private static boolean isOpenDrawer(Node drawer, Bounds layout) {
    Bounds showing = drawer.bounds().intersect(layout);
    return !drawer.is(Trait.HIDDEN)
        && !drawer.label().isEmpty()
        && showing.width() > layout.width() / 3
        && showing.width() < layout.width()
        && showing.height() > layout.height() / 2;
  }

  private List<Cover> covers() {
    double scrimArea = MIN_SCRIM_SHARE * screen.bounds().area();
    // In a flattened tree the order of nodes doesn't tell which lies on top.
    boolean flat = screen.nodes().stream().allMatch(node -> node.depth() <= 1);
    List<Node> drawn = screen.nodes().stream().filter(this::drawsSomething).collect(toList());
    Predicate<Node> large = node -> area(node).area() >= scrimArea;
    return touchable.stream()
        .filter(
            node ->
                node.parent() == null
                    ? node.position() > 0
                    : large.test(node)
                        ? !flat
                        : !node.children().isEmpty() && !node.label().isEmpty())
        .sorted(
            Comparator.comparing((Node node) -> node.parent() != null)
                .thenComparingLong(node -> -area(node).area()))
        .limit(MAX_COVERS)
        .filter(node -> node.parent() == null || !large.test(node) || isScrim(node, drawn))
        .map(node -> new Cover(node, area(node)))
        .collect(toList());
  }

  /**
   * A scrim has something in it or on top of it. Apps also leave empty lists and layouts lying over
   * a page, which the user sees through.
   */
  private boolean isScrim(Node node, List<Node> drawn) {
    return !(node.role().isList() && node.children().isEmpty())
        && drawn.stream()
            .anyMatch(
                other ->
                    other.position() >= node.position()
                        && !area(other).intersect(area(node)).isEmpty());
  }

  private boolean drawsSomething(Node node) {
    return shows(node)
        && (node.view().hasLabel()
            || (node.children().isEmpty() && !node.role().mayBeTransparent()));
  }

  private boolean isCovered(Node node, List<Cover> covers) {
    Bounds area = area(node);
    for (Cover cover : covers) {
      if (cover.node.position() > node.position()
          && ((cover.area.contains(area) && !cover.area.equals(area))
              || isDialogOver(cover.node, node))
          && !cover.node.isWithin(node)) {
        return true;
      }
    }
    return false;
  }

  private boolean isDialogOver(Node cover, Node node) {
    return cover.parent() == null
        && cover.packageName().equals(node.packageName())
        && node.packageName().equals(screen.packageName());
  }
}
