package org.sayso.cli.team;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.diff.DiffPage;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Elements;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.fleet.report.ReleaseReport.Comparison;

/** Words a release's report, as a page and as JSON. */
record ReleasePage(String packageName, ReleaseReport report) {
  String summary() {
    long moves = report.comparisons().stream().filter(Comparison::move).count();
    return "Version %d: %s of screens, %s between screens, %s with no earlier self."
        .formatted(
            report.versionCode(),
            Counts.of(report.comparisons().size() - moves, "pair"),
            Counts.of(moves, "move"),
            Counts.of(report.unpaired(), "screen"));
  }

  String html() {
    var page =
        new DiffPage(packageName + ", version " + report.versionCode())
            .note(summary())
            .note(
                "The most doubtful come first. Only what is published is drawn, so an old element"
                    + " whose fate is unknown is left out.");
    report.comparisons().forEach(pair -> page.add(heading(pair), pair.diff()));
    report.vetoed().forEach(link -> page.note("Vetoed: " + link.describe()));
    return page.html();
  }

  private static String heading(Comparison pair) {
    return String.format(
        Locale.ROOT,
        "%s%s (from version %d, confidence %.2f)",
        pair.move() ? "Moved between screens: " : "",
        pair.name(),
        pair.old().versionCode(),
        pair.confidence());
  }

  JsonArray screens() {
    var screens = new JsonArray();
    for (Comparison pair : report.comparisons()) {
      var screen = new JsonObject();
      screen.addProperty("from_version", pair.old().versionCode());
      screen.addProperty("old", Captions.of(pair.old()));
      screen.addProperty("new", Captions.of(pair.now()));
      screen.addProperty("move", pair.move());
      screen.addProperty("confidence", pair.confidence());
      var matches = new JsonArray();
      for (ReleaseReport.Link link : pair.links()) {
        Match match = link.match();
        var row = new JsonObject();
        row.add("old", element(pair.old(), match.old()));
        row.add("new", element(pair.now(), match.successor()));
        row.addProperty("confidence", match.confidence());
        row.addProperty("migration", link.id());
        matches.add(row);
      }
      screen.add("pairs", matches);
      screens.add(screen);
    }
    return screens;
  }

  /** Nodes are left out of these screens, so their positions and hashes are not the real ones. */
  private static JsonElement element(Screen screen, @Nullable Node node) {
    JsonElement element = Elements.json(screen, node);
    if (element instanceof JsonObject object) {
      object.remove("node");
      object.remove("hash");
    }
    return element;
  }
}
