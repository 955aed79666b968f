package org.sayso.cli.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.picture.Panel;
import org.sayso.fleet.picture.ScreenDiff;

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
      table { border-collapse: collapse; width: 100%; margin-top: 1rem; }
      th, td { text-align: left; padding: .2rem .6rem; border-bottom: 1px solid #e3e6ea; overflow-wrap: anywhere; }
      td:first-child { color: var(--tint); font-weight: 600; white-space: nowrap; }
      """
          + Panel.STYLE
          + "</style>\n";

  private final Markup html = new Markup();

  public DiffPage(String title) {
    html.add("<title>%1$s</title>\n<h1>%1$s</h1>\n", title);
  }

  /** Adds a paragraph of plain text. */
  public DiffPage note(String text) {
    html.add("<p>%s</p>\n", text);
    return this;
  }

  /** Adds two screens and what changed between them. */
  public DiffPage add(String heading, ScreenDiff diff) {
    html.add("<h2>%s</h2>\n", heading).include(diff.counts()).include(diff.picture());
    List<ScreenDiff.Row> changed = diff.changed();
    if (!changed.isEmpty()) {
      html.add("<table>\n<tr><th>Change<th>Before<th>After<th>Confidence\n");
      changed.forEach(this::add);
      html.add("</table>\n");
    }
    return this;
  }

  private void add(ScreenDiff.Row row) {
    html.add(
        "<tr class=\"%1$s\"><td>%1$s<td>%2$s<td>%3$s<td>",
        row.change().word(), cell(row.old()), cell(row.now()));
    if (row.old() != null && row.now() != null) {
      html.add("%.2f\n", row.confidence());
    }
  }

  private static String cell(@Nullable Node node) {
    return node == null ? "" : Captions.of(node);
  }

  public String html() {
    return HEAD + html + "</html>\n";
  }
}
