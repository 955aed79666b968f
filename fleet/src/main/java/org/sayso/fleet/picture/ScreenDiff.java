package org.sayso.fleet.picture;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** What changed between two screens. Nodes of the old one that have no match are left out. */
public final class ScreenDiff {
  private static final double GAP = 200;

  /** An element that changed or didn't. At least one of {@code old} and {@code now} is there. */
  public record Row(Change change, @Nullable Node old, @Nullable Node now, double confidence) {
    private Node either() {
      return old != null ? old : requireNonNull(now);
    }

    private String describe() {
      return change.word()
          + ": "
          + Stream.of(old, now)
              .filter(Objects::nonNull)
              .map(Captions::of)
              .distinct()
              .collect(joining(" → "));
    }
  }

  private final List<Row> rows = new ArrayList<>();
  private final Panel before;
  private final Panel after;

  public ScreenDiff(Screen old, Screen now, List<Match> matches) {
    before = new Panel(old, 0);
    after = new Panel(now, Panel.WIDTH + GAP);
    Set<Node> successors = new HashSet<>();
    for (Match match : matches) {
      Node successor = match.successor();
      if (successor != null) {
        successors.add(successor);
      }
      if (Captions.isWorthShowing(match.old())) {
        rows.add(new Row(Change.of(old, now, match), match.old(), successor, match.confidence()));
      }
    }
    now.nodes().stream()
        .filter(node -> Captions.isWorthShowing(node) && !successors.contains(node))
        .forEach(node -> rows.add(new Row(Change.NEW, null, node, 0)));
  }

  /** The least sure come first, and last those that are new or gone. */
  public List<Row> changed() {
    return rows.stream()
        .filter(row -> row.change != Change.SAME)
        .sorted(
            Comparator.comparing((Row row) -> row.old == null || row.now == null)
                .thenComparingDouble(Row::confidence))
        .collect(toList());
  }

  /** How many there are of each change, which is also the key to the picture's colours. */
  public Markup counts() {
    var html = new Markup().add("<p>");
    for (Change change : Change.values()) {
      html.add(
          "<span class=\"count %1$s\">%2$d %1$s</span> ",
          change.word(), rows.stream().filter(row -> row.change == change).count());
    }
    return html.add("</p>\n");
  }

  /** Both screens side by side, with a line from each element to its successor. */
  public Markup picture() {
    Markup svg =
        Panel.begin(
                "The old screen beside the new",
                2 * Panel.WIDTH + GAP,
                Math.max(before.height(), after.height()))
            .include(before.frame())
            .include(after.frame());
    rows.stream()
        .sorted(Panel.largestFirst(Row::either))
        .forEach(
            row ->
                svg.add(
                    "<g class=\"%s\"><title>%s</title>%s%s%s</g>\n",
                    row.change.word(),
                    row.describe(),
                    before.box(row.old),
                    after.box(row.now),
                    line(before.visible(row.old), after.visible(row.now))));
    return svg.add("</svg>\n");
  }

  private Markup line(Bounds from, Bounds to) {
    if (from.isEmpty() || to.isEmpty()) {
      return new Markup();
    }
    double middle = Panel.WIDTH + GAP / 2;
    // Low in the box, so as not to strike through the labels that the line passes.
    double y1 = before.y(from.bottom() - from.height() / 6);
    double y2 = after.y(to.bottom() - to.height() / 6);
    return new Markup()
        .add(
            "<path d=\"M%.1f %.1fH%.1fC%.1f %.1f %.1f %.1f %.1f %.1fH%.1f\"/>",
            before.x(from.right()),
            y1,
            Panel.WIDTH,
            middle,
            y1,
            middle,
            y2,
            Panel.WIDTH + GAP,
            y2,
            after.x(to.left()));
  }
}
