package org.sayso.engine.scene;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.engine.drive.Point;

/** Works out which part of each node the user can see and touch. */
final class Exposure {
  /** A node with less of it showing is as good as off the screen. */
  private static final double MIN_SHARE_SHOWING = 0.1;

  /** A smaller empty view laid over others is a ripple or badge, and not a scrim. */
  private static final double MIN_SCRIM_SHARE = 0.5;

  /** Bounds the search for what covers a node, which is otherwise quadratic. */
  private static final int MAX_COVERS = 500;

  private static final int[] EIGHTHS_FROM_THE_MIDDLE = {4, 3, 5, 2, 6, 1, 7};

  private final Screen screen;
  private final Bounds[] areas;
  private final List<Node> touchable = new ArrayList<>();

  Exposure(Screen screen) {
    this.screen = screen;
    areas = new Bounds[screen.nodes().size()];
    Arrays.fill(areas, Bounds.NONE);
    screen.windows().forEach(window -> clip(window, window.bounds(), false));
    List<Node> covers =
        touchable.stream().filter(this::hidesWhatIsBeneath).limit(MAX_COVERS).collect(toList());
    Bounds[] unclipped = areas.clone();
    for (Node node : screen.nodes()) {
      if (!area(node).isEmpty()
          && covers.stream().anyMatch(cover -> covers(cover, unclipped[cover.position()], node))) {
        areas[node.position()] = Bounds.NONE;
      }
    }
  }

  /** Empty for a node that is hidden, off the screen or covered. */
  Bounds area(Node node) {
    return areas[node.position()];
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
    boolean web =
        inWebView
            || (node.parent() != null && !hidden && node.view().className().endsWith("WebView"));
    List<Node> children = node.children();
    for (Node child : hasOpenDrawer(node) ? children.subList(1, children.size()) : children) {
      clip(child, node.is(Trait.SCROLLABLE) || node.parent() == null ? area : within, web);
    }
  }

  /** An open drawer dims all the content beside it, and a tap there only closes the drawer. */
  private static boolean hasOpenDrawer(Node node) {
    return node.view().className().endsWith("DrawerLayout")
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

  /** The point nearest the middle of {@code area} at which a touch reaches {@code target}. */
  Point touchPoint(Node target, Bounds area) {
    List<Bounds> inTheWay =
        touchable.stream()
            .filter(other -> other.position() > target.position())
            .map(this::area)
            .filter(other -> !other.intersect(area).isEmpty())
            .collect(toList());
    for (int down : EIGHTHS_FROM_THE_MIDDLE) {
      for (int across : EIGHTHS_FROM_THE_MIDDLE) {
        var point =
            new Point(
                area.left() + area.width() * across / 8, area.top() + area.height() * down / 8);
        if (inTheWay.stream().noneMatch(point::isIn)) {
          return point;
        }
      }
    }
    return Point.centerOf(area);
  }
}
