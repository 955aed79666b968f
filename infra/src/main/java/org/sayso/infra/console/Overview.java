package org.sayso.infra.console;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.sayso.core.error.ServiceException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.report.VersionSummary;
import org.sayso.jobs.packs.PackReport;

/**
 * The first view: health, apps, rejects and packs. A section that fails leaves the others standing.
 */
record Overview(Pipeline pipeline, PublishedApps publishedApps) {
  /** Each costs a download of its snapshot the first time. */
  private static final int APPS_SHOWN = 50;

  String page(Query query) {
    Map<String, Supplier<Markup>> sections = new LinkedHashMap<>();
    sections.put("Health", this::health);
    sections.put("Apps", () -> apps(query.get("find").strip()));
    sections.put("Rejects", () -> Rejects.of(pipeline).table());
    sections.put("Packs", this::packs);
    var links = new Markup();
    var main = new Markup().add("<h1>Overview</h1>\n");
    sections.forEach(
        (name, content) -> {
          links.add("<a href=\"#%1$s\">%1$s</a> ", name);
          main.add("<section id=\"%1$s\"><h2>%1$s</h2>%2$s</section>\n", name, orWhyNot(content));
        });
    return Widgets.page(
        "Overview", new Markup().add("<nav aria-label=\"Sections\">%s</nav>", links), main);
  }

  private static Markup orWhyNot(Supplier<Markup> content) {
    try {
      return content.get();
    } catch (ServiceException e) {
      return Widgets.note("Not known now: " + e.getMessage() + ".");
    }
  }

  private Markup health() {
    var cards = new Markup();
    for (Pipeline.Check check : pipeline.health()) {
      cards.add(
          "<li class=\"%s\"><h3>%s <span class=\"count\">%s</span></h3><p>%s\n",
          check.healthy() ? "good" : "bad",
          check.part(),
          check.healthy() ? "healthy" : "failing",
          check.detail());
    }
    return new Markup().add("<ul class=\"cards\">%s</ul>", cards);
  }

  private Markup apps(String wanted) {
    SortedMap<String, Manifest.Entry> published = pipeline.manifest().snapshots();
    if (published.isEmpty()) {
      return Widgets.note("No app is published yet. Send some screens with “sayso upload”.");
    }
    List<Map.Entry<String, Manifest.Entry>> found =
        published.entrySet().stream()
            .filter(
                app ->
                    app.getKey().toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT)))
            .toList();
    var rows = new Markup();
    found.stream()
        .limit(APPS_SHOWN)
        .forEach(app -> rows.include(app(app.getKey(), app.getValue())));
    return new Markup()
        .add(
            "<form role=\"search\" action=\"/#Apps\"><label>Package <input name=\"find\" value=\"%s\"></label> <button>Find</button> <span class=\"note\">Showing %,d of %s</span></form>",
            wanted, Math.min(found.size(), APPS_SHOWN), Widgets.count(published.size(), "app"))
        .include(Widgets.table(rows, "App", "Versions", "In the newest", "Snapshot"));
  }

  private Markup app(String name, Manifest.Entry entry) {
    List<VersionSummary> versions = publishedApps.versions(name, entry);
    var size = new Markup().add("%,.1f KB", entry.size() / 1024.0);
    if (versions.isEmpty()) {
      return new Markup().add("<tr><td>%s<td>None<td>Waiting for more devices<td>%s\n", name, size);
    }
    Query app = Query.HOME.with("app", name);
    var links = new Markup();
    for (VersionSummary version : versions) {
      links.add(
          "<a href=\"%1$s\" aria-label=\"Version %2$d of %3$s\">%2$d</a> ",
          app.with("version", version.versionCode()).href(), version.versionCode(), name);
    }
    VersionSummary newest = versions.get(versions.size() - 1);
    return new Markup()
        .add(
            "<tr><td>%s<td class=\"pills\">%s<td>%s, %s<td>%s\n",
            Widgets.link(app, false, name),
            links,
            Widgets.count(newest.screens(), "screen"),
            Widgets.count(newest.elements(), "element"),
            size);
  }

  private Markup packs() {
    return pipeline
        .packs()
        .map(Overview::packs)
        .orElse(Widgets.note("No packs were built yet. Build them with “sayso job run packs”."));
  }

  private static Markup packs(PackReport report) {
    var rows = new Markup();
    report.lines().stream()
        .sorted(Comparator.comparing(line -> line.status() != PackReport.Status.FAILED))
        .forEach(line -> rows.include(pack(line)));
    return Widgets.note(
            "Last built "
                + Widgets.time(report.finished())
                + ". The score is on the phrases of the new pack and of the last good one: it shows lost ground, and not accuracy on unseen speech.")
        .include(Widgets.table(rows, "Locale", "On the CDN", "Score", "Last build"));
  }

  private static Markup pack(PackReport.Line line) {
    var score =
        line.asked() == 0
            ? new Markup().add("None")
            : new Markup()
                .add(
                    "%.1f%% of %s",
                    100.0 * line.right() / line.asked(), Widgets.count(line.asked(), "phrase"));
    return new Markup()
        .add(
            "<tr class=\"%s\"><td>%s<td>%s<td>%s<td><span class=\"count\">%s</span> %s\n",
            line.status() == PackReport.Status.FAILED ? "bad" : "good",
            line.locale(),
            line.version().isEmpty() ? "Nothing" : line.version(),
            score,
            line.status().name().toLowerCase(Locale.ROOT),
            line.reason());
  }
}
