package org.sayso.infra.console;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.picture.Markup;

/** A version's screen graph, with the taps that lead away from one chosen screen. */
final class GraphView {
  private static final int BOX_WIDTH = 140;
  private static final int BOX_HEIGHT = 32;
  private static final int COLUMN = BOX_WIDTH + 70;
  private static final int ROW = BOX_HEIGHT + 18;
  private static final int MARGIN = 40;
  private static final int TITLE_LENGTH = 19;

  /** How far a line runs straight out of a box before it bends. */
  private static final int PULL = 45;

  private record Corner(int x, int y) {}

  private final Graph graph;
  private final Query here;
  private final Query asked;
  private final Map<Integer, Corner> corners = new LinkedHashMap<>();
  private final List<Integer> order;
  private final int chosen;

  private GraphView(Graph graph, Query here, Query asked) {
    this.graph = graph;
    this.here = here;
    this.asked = asked;
    List<List<Integer>> columns = GraphLayers.of(graph);
    int tallest = columns.stream().mapToInt(List::size).max().orElse(0);
    for (int x = 0; x < columns.size(); x++) {
      List<Integer> column = columns.get(x);
      int top = (tallest - column.size()) * ROW / 2;
      for (int y = 0; y < column.size(); y++) {
        corners.put(column.get(y), new Corner(MARGIN + x * COLUMN, MARGIN + top + y * ROW));
      }
    }
    order = List.copyOf(corners.keySet());
    chosen = order.get(asked.index("item", order.size()));
  }

  static Markup of(Graph graph, Query here, Query asked) {
    if (graph.edges().isEmpty()) {
      return Widgets.note(
          "No steps are published for this version. They come from uploaded crawls, and from steps that enough devices took.");
    }
    var view = new GraphView(graph, here, asked);
    return Widgets.note(
            Widgets.count(graph.places().size(), "screen")
                + " and "
                + Widgets.count(graph.edges().size(), "tap")
                + ". Choose a screen to see where it leads.")
        .include(view.picture())
        .include(view.taps());
  }

  private Markup picture() {
    var svg =
        new Markup()
            .add(
                "<div class=\"graph\"><svg role=\"group\" aria-label=\"The screen graph\" width=\"%d\" height=\"%d\">",
                corners.values().stream().mapToInt(Corner::x).max().orElse(0) + BOX_WIDTH + MARGIN,
                corners.values().stream().mapToInt(Corner::y).max().orElse(0) + BOX_HEIGHT + MARGIN)
            .add(
                "<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"8\" markerHeight=\"8\" markerUnits=\"userSpaceOnUse\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker>\n");
    graph.edges().stream()
        .filter(edge -> edge.from() != edge.to())
        .sorted(Comparator.comparing(edge -> edge.from() == chosen))
        .forEach(edge -> svg.include(line(edge)));
    for (int i = 0; i < order.size(); i++) {
      int place = order.get(i);
      Corner at = corner(place);
      svg.add(
              "<a href=\"%s\" aria-current=\"%s\"%s><title>%s</title>",
              here.with("item", i).href(),
              place == chosen,
              Widgets.focusIf(place == chosen, asked),
              title(place))
          .add(
              "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"7\"/>",
              at.x, at.y, BOX_WIDTH, BOX_HEIGHT)
          .add(
              "<text x=\"%d\" y=\"%d\">%s</text></a>\n",
              at.x + BOX_WIDTH / 2,
              at.y + BOX_HEIGHT / 2,
              Captions.shorten(title(place), TITLE_LENGTH));
    }
    return svg.add("</svg></div>\n");
  }

  /** It leaves and arrives on the sides that face each other, or on the right within a column. */
  private Markup line(Graph.Edge edge) {
    Corner from = corner(edge.from());
    Corner to = corner(edge.to());
    boolean onwards = to.x > from.x;
    boolean leavesRight = to.x >= from.x;
    int x1 = from.x + (leavesRight ? BOX_WIDTH : 0);
    int x2 = to.x + (onwards ? 0 : BOX_WIDTH);
    // The way back runs lower, so as not to hide the way there.
    int down = onwards ? BOX_HEIGHT / 2 : 3 * BOX_HEIGHT / 4;
    String ordinary = onwards ? "onwards" : "back";
    return new Markup()
        .add(
            "<path class=\"%s\" marker-end=\"url(#tip)\" d=\"M%d %dC%d %d %d %d %d %d\"/>\n",
            edge.from() == chosen ? "chosen" : ordinary,
            x1,
            from.y + down,
            x1 + (leavesRight ? PULL : -PULL),
            from.y + down,
            x2 + (onwards ? -PULL : PULL),
            to.y + down,
            x2,
            to.y + down);
  }

  private Markup taps() {
    List<Graph.Edge> edges = graph.edges().stream().filter(edge -> edge.from() == chosen).toList();
    var rows = new Markup();
    for (Graph.Edge edge : edges) {
      Object end =
          edge.to() == chosen
              ? "The same screen"
              : Widgets.link(here.with("item", order.indexOf(edge.to())), false, title(edge.to()));
      rows.add(
          "<tr><td><bdi>%s</bdi><td>%s<td>%d of %d\n",
          outline(chosen).control(edge.control()).map(GraphView::name).orElse(edge.control()),
          end,
          edge.taken(),
          edge.tried());
    }
    return new Markup()
        .add("<h2>From <bdi>%s</bdi></h2>", title(chosen))
        .include(
            edges.isEmpty()
                ? Widgets.note("No published tap leads on from here.")
                : Widgets.table(rows, "Tap", "Leads to", "Times"));
  }

  private static String name(Control control) {
    return control.label().isEmpty() ? control.key() : control.label();
  }

  private String title(int place) {
    Outline outline = outline(place);
    if (!outline.title().isEmpty()) {
      return outline.title();
    }
    return outline.floats() ? "Menu or dialog" : "Untitled";
  }

  private Outline outline(int place) {
    return requireNonNull(graph.places().get(place));
  }

  private Corner corner(int place) {
    return requireNonNull(corners.get(place));
  }
}
