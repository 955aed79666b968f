package org.sayso.infra.console;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.report.VersionReview;

/** One version of one app, in one of its views. */
final class AppPage {
  private enum View {
    SCREENS("Screens"),
    GRAPH("Graph"),
    MIGRATIONS("Migrations");

    private final String title;

    View(String title) {
      this.title = title;
    }

    String key() {
      return title.toLowerCase(Locale.ROOT);
    }
  }

  private final PublishedApps publishedApps;
  private final Query asked;
  private final String app;
  private final List<VersionReview> versions;
  private final VersionReview version;

  AppPage(PublishedApps publishedApps, Query asked) {
    this.publishedApps = publishedApps;
    this.asked = asked;
    app = asked.get("app");
    versions = publishedApps.reviews(app);
    String code = asked.get("version");
    version =
        versions.stream()
            .filter(review -> code.isEmpty() || code.equals(Long.toString(review.versionCode())))
            .max(Comparator.comparingLong(VersionReview::versionCode))
            .orElseThrow(
                () -> HttpError.notFound("Nothing is published for that app and version."));
  }

  String page(String formToken) {
    View view =
        Stream.of(View.values())
            .filter(known -> known.key().equals(asked.get("view")))
            .findFirst()
            .orElse(View.SCREENS);
    Query here = address(version, view);
    var codes = new Markup();
    versions.forEach(
        other ->
            codes.include(
                Widgets.link(
                    address(other, view),
                    other.versionCode() == version.versionCode(),
                    other.versionCode())));
    var tabs = new Markup();
    Stream.of(View.values())
        .forEach(
            other ->
                tabs.include(Widgets.link(address(version, other), other == view, other.title)));
    Markup content =
        switch (view) {
          case SCREENS -> ScreensView.of(version.screens(), here, asked);
          case GRAPH -> GraphView.of(version.graph(), here, asked);
          case MIGRATIONS -> new MigrationsView(version.report(), here, asked).show(formToken);
        };
    return Widgets.page(
        view.title + " of " + app + " " + version.versionCode(),
        new Markup().add("<nav aria-label=\"Views\">%s</nav>", tabs),
        new Markup()
            .add(
                "<div class=\"title\"><h1>%s</h1><nav class=\"pills\" aria-label=\"Versions\">Version %s</nav></div>\n%s",
                app, codes, content));
  }

  /** Vetoes the migration that was asked for, and returns where to go next. */
  Query veto() {
    Query list = address(version, View.MIGRATIONS);
    String id = new MigrationsView(version.report(), list, asked).toVeto().id();
    publishedApps.veto(app, id);
    return list.with("vetoed", id);
  }

  private Query address(VersionReview review, View view) {
    return Query.HOME
        .with("app", app)
        .with("version", review.versionCode())
        .with("view", view.key());
  }
}
