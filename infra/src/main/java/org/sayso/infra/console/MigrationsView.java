package org.sayso.infra.console;

import java.util.Optional;
import org.sayso.fleet.picture.Change;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.picture.ScreenDiff;
import org.sayso.fleet.report.ReleaseReport;
import org.sayso.fleet.report.ReleaseReport.Comparison;
import org.sayso.fleet.report.ReleaseReport.Link;

/** What a release did to each screen, the most doubtful first, and the way to a veto. */
record MigrationsView(ReleaseReport report, Query here, Query asked) {
  /** Below this, a device would not have trusted its own match. */
  private static final double DOUBTFUL = 0.85;

  Markup show(String formToken) {
    if (!asked.get("veto").isEmpty()) {
      return question(toVeto(), formToken);
    }
    var html = new Markup();
    withId(asked.get("vetoed"))
        .filter(report.vetoed()::contains)
        .ifPresent(
            link ->
                html.add(
                    "<p class=\"done\" role=\"status\">Vetoed %s. Devices obey from their next sync after the next snapshot.</p>",
                    link.describe()));
    html.include(
        report.comparisons().isEmpty()
            ? Widgets.note("No migration leads to this version.")
            : Widgets.chooser(
                "Pairs of screens, the most doubtful first",
                here,
                asked,
                report.comparisons(),
                MigrationsView::name,
                this::detail));
    if (report.unpaired() > 0) {
      html.include(
          Widgets.note(
              "This version has "
                  + Widgets.count(report.unpaired(), "screen")
                  + " with no earlier self."));
    }
    if (!report.vetoed().isEmpty()) {
      var rows = new Markup();
      report
          .vetoed()
          .forEach(
              link ->
                  rows.add(
                      "<tr>%s<td>%d<td><code>%s</code>\n",
                      ends(link), link.fromVersion(), link.id()));
      html.add("<h2>Vetoed</h2>")
          .include(Widgets.table(rows, "Before", "After", "From version", "Id"));
    }
    return html;
  }

  Link toVeto() {
    return withId(asked.get("veto"))
        .orElseThrow(() -> HttpError.notFound("This release has no such migration."));
  }

  private Optional<Link> withId(String id) {
    return report.find(id).stream().filter(link -> link.id().equals(id)).findFirst();
  }

  private static String tint(double confidence) {
    return confidence < DOUBTFUL ? "fair" : "good";
  }

  private static Markup name(Comparison pair) {
    return new Markup()
        .add(
            "<bdi>%s</bdi> <small class=\"figure %s\">%.2f</small>",
            pair.name(), tint(pair.confidence()), pair.confidence());
  }

  private Markup detail(Comparison pair) {
    var rows = new Markup();
    for (Link link : pair.byDoubt()) {
      Change change = Change.of(pair.old(), pair.now(), link.match());
      double confidence = link.match().confidence();
      rows.add(
              "<tr>%s<td><span class=\"count %2$s\">%2$s</span><td class=\"figure %3$s\">%4$s",
              ends(link),
              change.word(),
              tint(confidence),
              link.isRemoval() ? "" : new Markup().add("%.2f", confidence))
          .add(
              "<td><a href=\"%s\" aria-label=\"Veto %s\">Veto…</a>\n",
              here.with("item", asked.index("item", report.comparisons().size()))
                  .with("veto", link.id())
                  .href(),
              link.describe());
    }
    ScreenDiff diff = pair.diff();
    return new Markup()
        .add(
            "<h2>%s <small>%s version %d</small></h2>",
            pair.name(),
            pair.move() ? "moved between screens since" : "from",
            pair.old().versionCode())
        .include(diff.counts())
        .add(
            "<div class=\"compared\"><div>%s</div>%s</div>",
            Widgets.table(rows, "Before", "After", "Change", "Confidence", "Action"),
            diff.picture());
  }

  private static Markup ends(Link link) {

    return new Markup().add("<td><bdi>%s</bdi><td><bdi>%s</bdi>", link.before(), link.after());
  }

  private Markup question(Link link, String formToken) {
    var fields = new Markup();
    here.with("veto", link.id())
        .with("token", formToken)
        .fields()
        .forEach(
            (name, value) ->
                fields.add("<input type=\"hidden\" name=\"%s\" value=\"%s\">", name, value));
    return new Markup()
        .add(
            """
            <form class="question" method="post" action="%s">%s
            <h2>Veto this migration?</h2>
            %s
            <p>%s <strong>A veto can't be taken back.</strong>
            <p><a href="%s" autofocus>Cancel</a> <button class="danger">Veto for good</button>
            </form>
            """,
            ConsoleServer.VETO_PATH,
            fields,
            Widgets.table(
                new Markup().add("<tr>%s<td><code>%s</code>", ends(link), link.id()),
                "In version " + link.fromVersion(),
                "In version " + report.versionCode(),
                "Id"),
            link.isRemoval()
                ? "Devices will look for the old element by themselves."
                : "Phrases taught on the old element will do nothing until their users teach them again. Its routes and names are not carried over.",
            here.with("item", asked.get("item")).href());
  }
}
