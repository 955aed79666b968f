package org.sayso.core.screen;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Works out which part of each node the user can see and touch. */
public final class Visibility {
  /** A node with less of it showing is as good as off the screen. */
  private static final double MIN_SHARE_SHOWING = 0.1;

  /** A smaller empty view laid over others is a ripple or badge, and not a scrim. */
  private static final double MIN_SCRIM_SHARE = 0.5;

  /** Bounds the search for what covers a node, which is otherwise quadratic. */
  private static final int MAX_COVERS = 500;

  private final Screen screen;
  private final Bounds[] areas;
  private final List<Node> touchable = new ArrayList<>();

  Visibility(Screen screen) {
    this.screen = screen;
    areas = new Bounds[screen.nodes().size()];
    Arrays.fill(areas, Bounds.NONE);
    screen.windows().forEach(window -> clip(window, window.bounds(), false));
    List<Node> covers =
        touchable.stream().filter(this::hidesWhatIsBeneath).limit(MAX_COVERS).collect(toList());
    Bounds[] unclipped = areas.clone();
    for (Node node : screen.nodes()) {
      if (shows(node)
          && covers.stream().anyMatch(cover -> covers(cover, unclipped[cover.position()], node))) {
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

  private boolean hidesWhatIsBeneath(Node node) {
    if (node.parent() == null) {
      return node.position() > 0;
    }
    boolean scrim = area(node).area() >= MIN_SCRIM_SHARE * screen.bounds().area();
    return scrim
        ? node.depth() > 1 || !node.children().isEmpty() || hasDepth()
        : !node.children().isEmpty() && !node.label().isEmpty();
  }

  /** In a flattened tree the order of nodes doesn't tell which lies on top. */
  private boolean hasDepth() {
    return screen.nodes().stream().anyMatch(node -> node.depth() > 1);
  }

  private boolean covers(Node cover, Bounds coverArea, Node node) {
    if (cover.position() <= node.position() || cover.isWithin(node)) {
      return false;
    }
    boolean dialog =
        cover.parent() == null
            && cover.packageName().equals(node.packageName())
            && node.packageName().equals(screen.packageName());
    Bounds area = area(node);
    return dialog || (coverArea.area() > area.area() && coverArea.intersect(area).equals(area));
  }
}
