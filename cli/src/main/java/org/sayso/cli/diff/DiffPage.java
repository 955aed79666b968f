package org.sayso.cli.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Elements;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** One HTML page, with no scripts and nothing to fetch, that compares pairs of screens. */
public final class DiffPage {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <style>
      body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; color: #1c2024; background: #fff; }
      h1 { font-size: 1.5rem; } h2 { font-size: 1.1rem; margin-top: 2.5rem; overflow-wrap: anywhere; }
      .same { --tint: #7b8490; } .moved { --tint: #0b66c3; } .renamed { --tint: #b45f06; }
      .new { --tint: #1a7f37; } .gone { --tint: #c62828; }
      .count { color: var(--tint); border: 1px solid; border-radius: 1rem; padding: 0 .6rem; margin-right: .4rem; white-space: nowrap; }
      .screen { fill: #f7f8fa; stroke: #9aa3ad; }
      g rect { fill: var(--tint); fill-opacity: .1; stroke: var(--tint); }
      g path { fill: none; stroke: var(--tint); stroke-width: 1.5; pointer-events: none; }
      g.same path { opacity: .25; } g.same rect { fill-opacity: .04; stroke-opacity: .5; }
      g.gone rect { stroke-dasharray: 4 2; }
      g:hover rect, g:hover path { stroke-width: 3; opacity: 1; }
      text { font-size: 11px; dominant-baseline: central; pointer-events: none; }
      table { border-collapse: collapse; width: 100%; margin-top: 1rem; }
      th, td { text-align: left; padding: .2rem .6rem; border-bottom: 1px solid #e3e6ea; overflow-wrap: anywhere; }
      td:first-child { color: var(--tint); font-weight: 600; white-space: nowrap; }
      </style>
      """;

  /** An element that changed or didn't. At least one of {@code old} and {@code now} is there. */
  record Row(Change change, @Nullable Node old, @Nullable Node now, double confidence) {
    Node either() {
      return old != null ? old : requireNonNull(now);
    }

    String describe() {
      return change.word()
          + ": "
          + Stream.of(old, now)
              .filter(Objects::nonNull)
              .map(Elements::name)
              .distinct()
              .collect(joining(" → "));
    }
  }

  private final StringBuilder html = new StringBuilder(HEAD);

  public DiffPage(String title) {
    html.append("<title>%1$s</title>\n<h1>%1$s</h1>\n".formatted(Html.escape(title)));
  }

  /** Adds a paragraph of plain text. */
  public DiffPage note(String text) {
    html.append("<p>").append(Html.escape(text)).append("</p>\n");
    return this;
  }

  /**
   * Adds two screens and what changed between them. Nodes of {@code old} with no match are left
   * out.
   */
  public DiffPage add(String heading, Screen old, Screen now, List<Match> matches) {
    List<Row> rows = rows(old, now, matches);
    html.append("<h2>").append(Html.escape(heading)).append("</h2>\n<p>");
    for (Change change : Change.values()) {
      html.append(
          "<span class=\"count %1$s\">%2$s %1$s</span> "
              .formatted(change.word(), rows.stream().filter(row -> row.change == change).count()));
    }
    html.append("</p>\n").append(DiffPicture.draw(old, now, rows));
    table(
        rows.stream()
            .filter(row -> row.change != Change.SAME)
            .sorted(
                Comparator.comparing((Row row) -> row.old == null || row.now == null)
                    .thenComparingDouble(Row::confidence))
            .toList());
    return this;
  }

  private static List<Row> rows(Screen old, Screen now, List<Match> matches) {
    List<Row> rows = new ArrayList<>();
    Set<Node> successors = new HashSet<>();
    for (Match match : matches) {
      Node successor = match.successor();
      if (successor != null) {
        successors.add(successor);
      }
      if (Change.isWorthShowing(match.old())) {
        rows.add(new Row(Change.of(old, now, match), match.old(), successor, match.confidence()));
      }
    }
    now.nodes().stream()
        .filter(node -> Change.isWorthShowing(node) && !successors.contains(node))
        .forEach(node -> rows.add(new Row(Change.NEW, null, node, 0)));
    return rows;
  }

  /** The least sure come first. */
  private void table(List<Row> changed) {
    if (changed.isEmpty()) {
      return;
    }
    html.append("<table>\n<tr><th>Change<th>Before<th>After<th>Confidence\n");
    for (Row row : changed) {
      String confidence =
          row.old == null || row.now == null
              ? ""
              : String.format(Locale.ROOT, "%.2f", row.confidence);
      html.append(
          "<tr class=\"%1$s\"><td>%1$s<td>%2$s<td>%3$s<td>%4$s\n"
              .formatted(row.change.word(), cell(row.old), cell(row.now), confidence));
    }
    html.append("</table>\n");
  }

  private static String cell(@Nullable Node node) {
    return node == null ? "" : Html.escape(Elements.name(node));
  }

  public String html() {
    return html + "</html>\n";
  }
}
