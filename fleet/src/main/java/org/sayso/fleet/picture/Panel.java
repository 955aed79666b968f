package org.sayso.fleet.picture;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** One screen in a picture, scaled to a fixed width. */
public final class Panel {
  /** For a page that holds such pictures. A group's colour is its {@code --tint}. */
  public static final String STYLE =
      """
      .same { --tint: #66707c; } .moved { --tint: #0b66c3; } .renamed { --tint: #a85400; }
      .new { --tint: #1a7f37; } .gone { --tint: #c62828; }
      .count { color: var(--tint); border: 1px solid; border-radius: 1rem; padding: 0 .6rem; margin-right: .4rem; white-space: nowrap; }
      .screen { fill: #f7f8fa; stroke: #9aa3ad; }
      g rect { fill: var(--tint); fill-opacity: .1; stroke: var(--tint); }
      g path { fill: none; stroke: var(--tint); stroke-width: 1.5; pointer-events: none; }
      g.same path { opacity: .25; } g.same rect { fill-opacity: .04; stroke-opacity: .5; }
      g.gone rect { stroke-dasharray: 4 2; }
      g:hover rect, g:hover path { stroke-width: 3; opacity: 1; }
      text { font-size: 11px; dominant-baseline: central; pointer-events: none; }
      """;

  static final double WIDTH = 380;
  private static final double MAX_HEIGHT = 4 * WIDTH;
  private static final double LETTER_WIDTH = 6.2;

  /** How an element is drawn: with the CSS class {@code tint}, and a tip for the pointer. */
  public record Mark(Node node, String tint, String tip) {}

  private final Bounds extent;
  private final double left;
  private final double scale;

  Panel(Screen screen, double left) {
    this.left = left;
    extent = screen.bounds();
    scale =
        Math.min(WIDTH / Math.max(1, extent.width()), MAX_HEIGHT / Math.max(1, extent.height()));
  }

  /** One screen alone, with these of its elements. */
  public static Markup draw(Screen screen, String description, List<Mark> marks) {
    var panel = new Panel(screen, 0);
    Markup svg = begin(description, WIDTH, panel.height()).include(panel.frame());
    marks.stream()
        .sorted(largestFirst(Mark::node))
        .forEach(
            mark ->
                svg.add(
                    "<g class=\"%s\"><title>%s</title>%s</g>\n",
                    mark.tint, mark.tip, panel.box(mark.node)));
    return svg.add("</svg>\n");
  }

  static Markup begin(String description, double width, double height) {
    return new Markup()
        .add(
            "<svg role=\"img\" aria-label=\"%s\" viewBox=\"-2 -2 %.0f %.0f\">",
            description, width + 4, height + 4);
  }

  /** So that the small boxes inside large ones can be pointed at. */
  static <T> Comparator<T> largestFirst(Function<T, Node> node) {
    return Comparator.comparingLong(drawn -> -node.apply(drawn).bounds().area());
  }

  double x(int screenX) {
    return left + (screenX - extent.left()) * scale;
  }

  double y(int screenY) {
    return (screenY - extent.top()) * scale;
  }

  double height() {
    return extent.height() * scale;
  }

  Bounds visible(@Nullable Node node) {
    return node == null || node.is(Trait.HIDDEN) ? Bounds.NONE : node.bounds().intersect(extent);
  }

  Markup frame() {
    return new Markup()
        .add(
            "<rect class=\"screen\" x=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"6\"/>\n",
            left, extent.width() * scale, height());
  }

  Markup box(@Nullable Node node) {
    Bounds area = visible(node);
    if (node == null || area.isEmpty()) {
      return new Markup();
    }
    double width = area.width() * scale;
    String label =
        node.view().hasLabel() || !node.children().isEmpty()
            ? node.view().ownLabel()
            : node.view().idName();
    return new Markup()
        .add(
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"3\"/>",
            x(area.left()), y(area.top()), width, area.height() * scale)
        .add(
            "<text x=\"%.1f\" y=\"%.1f\">%s</text>",
            x(area.left()) + 3,
            y(area.centerY()),
            Captions.shorten(label, (int) ((width - 4) / LETTER_WIDTH)));
  }
}
