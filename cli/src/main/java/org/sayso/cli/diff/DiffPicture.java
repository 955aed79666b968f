package org.sayso.cli.diff;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/** Two screens side by side as SVG, with a line from each element to its successor. */
final class DiffPicture {
  private static final double SCREEN_WIDTH = 380;
  private static final double GAP = 200;
  private static final double MAX_HEIGHT = 4 * SCREEN_WIDTH;
  private static final double LETTER_WIDTH = 6.2;

  /** A screen and where it is drawn. */
  private record Panel(Screen screen, Bounds extent, double left) {
    double scale() {
      return Math.min(
          SCREEN_WIDTH / Math.max(1, extent.width()), MAX_HEIGHT / Math.max(1, extent.height()));
    }

    double x(int screenX) {
      return left + (screenX - extent.left()) * scale();
    }

    double y(int screenY) {
      return (screenY - extent.top()) * scale();
    }

    double height() {
      return extent.height() * scale();
    }

    Bounds visible(Node node) {
      return node.is(Trait.HIDDEN) ? Bounds.NONE : node.bounds().intersect(extent);
    }
  }

  private final StringBuilder svg = new StringBuilder();
  private final Panel before;
  private final Panel after;

  private DiffPicture(Screen old, Screen now) {
    before = new Panel(old, old.bounds(), 0);
    after = new Panel(now, now.bounds(), SCREEN_WIDTH + GAP);
  }

  static String draw(Screen old, Screen now, List<DiffPage.Row> rows) {
    var picture = new DiffPicture(old, now);
    picture.append(
        "<svg role=\"img\" aria-label=\"The old screen beside the new\" viewBox=\"-2 -2 %.0f %.0f\">",
        2 * SCREEN_WIDTH + GAP + 4, Math.max(picture.before.height(), picture.after.height()) + 4);
    picture.frame(picture.before);
    picture.frame(picture.after);
    // Large boxes first, so that the small ones inside them can be pointed at.
    rows.stream()
        .sorted(Comparator.comparingLong(row -> -row.either().bounds().area()))
        .forEach(picture::draw);
    return picture.svg.append("</svg>\n").toString();
  }

  private void frame(Panel panel) {
    append(
        "<rect class=\"screen\" x=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"6\"/>\n",
        panel.left, panel.extent.width() * panel.scale(), panel.height());
  }

  private void draw(DiffPage.Row row) {
    append("<g class=\"%s\"><title>%s</title>", row.change().word(), Html.escape(row.describe()));
    Bounds from = box(before, row.old());
    Bounds to = box(after, row.now());
    if (!from.isEmpty() && !to.isEmpty()) {
      double middle = SCREEN_WIDTH + GAP / 2;
      // Low in the box, so as not to strike through the labels that the line passes.
      double y1 = before.y(from.bottom() - from.height() / 6);
      double y2 = after.y(to.bottom() - to.height() / 6);
      append(
          "<path d=\"M%.1f %.1fH%.1fC%.1f %.1f %.1f %.1f %.1f %.1fH%.1f\"/>",
          before.x(from.right()),
          y1,
          SCREEN_WIDTH,
          middle,
          y1,
          middle,
          y2,
          after.left,
          y2,
          after.x(to.left()));
    }
    svg.append("</g>\n");
  }

  private Bounds box(Panel panel, @Nullable Node node) {
    Bounds area = node == null ? Bounds.NONE : panel.visible(node);
    if (node == null || area.isEmpty()) {
      return Bounds.NONE;
    }
    double width = area.width() * panel.scale();
    append(
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"3\"/>",
        panel.x(area.left()), panel.y(area.top()), width, area.height() * panel.scale());
    String label =
        node.view().hasLabel() || !node.children().isEmpty()
            ? node.view().ownLabel()
            : node.view().idName();
    String fitting =
        label
            .codePoints()
            .limit((long) Math.max(0, (width - 4) / LETTER_WIDTH))
            .mapToObj(Character::toString)
            .collect(joining());
    append(
        "<text x=\"%.1f\" y=\"%.1f\">%s</text>",
        panel.x(area.left()) + 3, panel.y(area.centerY()), Html.escape(fitting));
    return area;
  }

  @FormatMethod
  private void append(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }
}
