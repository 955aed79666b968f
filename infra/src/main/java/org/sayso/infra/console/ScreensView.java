package org.sayso.infra.console;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.picture.Panel;
import org.sayso.fleet.report.VersionReview.RatedScreen;
import org.sayso.fleet.report.VersionReview.Rating;

/** A version's screens, with their elements coloured by stability. */
final class ScreensView {
  /** From high to low. They only sort elements for the eye, and devices use the figure itself. */
  private enum Band {
    STABLE(0.8, "good", "stable, from 0.80"),
    UNSURE(0.5, "fair", "unsure"),
    PASSING(0, "bad", "passing, below 0.50");

    private final double least;
    private final String tint;
    private final String legend;

    Band(double least, String tint, String legend) {
      this.least = least;
      this.tint = tint;
      this.legend = legend;
    }

    static Band of(Rating rating) {
      return Stream.of(values())
          .filter(band -> rating.stability() >= band.least)
          .findFirst()
          .orElse(PASSING);
    }
  }

  private ScreensView() {}

  static Markup of(List<RatedScreen> screens, Query here, Query asked) {
    return screens.isEmpty()
        ? Widgets.note(
            "Enough devices have seen some elements of this version, but they agree on no whole screen yet.")
        : Widgets.chooser("Screens", here, asked, screens, ScreensView::name, ScreensView::detail);
  }

  private static List<Rating> shown(RatedScreen rated) {
    return rated.ratings().stream()
        .filter(rating -> Captions.isWorthShowing(rating.node()))
        .toList();
  }

  private static Markup name(RatedScreen rated) {
    return new Markup()
        .add(
            "<bdi>%s</bdi> <small>%s</small>",
            Captions.of(rated.screen()), Widgets.count(shown(rated).size(), "element"));
  }

  private static Markup detail(RatedScreen rated) {
    List<Rating> ratings = shown(rated);
    var legend = new Markup();
    for (Band band : Band.values()) {
      legend.add(
          "<span class=\"count %s\">%d %s</span> ",
          band.tint,
          ratings.stream().filter(rating -> Band.of(rating) == band).count(),
          band.legend);
    }
    var rows = new Markup();
    ratings.stream()
        .sorted(Comparator.comparingDouble(Rating::stability))
        .forEach(
            rating ->
                rows.add(
                    "<tr class=\"%s\"><td><bdi>%s</bdi><td class=\"figure\">%.2f<td>%d\n",
                    Band.of(rating).tint,
                    Captions.of(rating.node()),
                    rating.stability(),
                    rating.sightings()));
    Markup picture =
        Panel.draw(
            rated.screen(),
            "The screen, coloured by stability",
            ratings.stream().map(ScreensView::mark).toList());
    return new Markup()
        .add(
            "<h2>%s</h2><p>%s</p><div class=\"rated\">%s%s</div>",
            Captions.of(rated.screen()),
            legend,
            picture,
            Widgets.table(rows, "Element", "Stability", "Sightings"))
        .include(Widgets.note("Only published elements are drawn, so there may be gaps."));
  }

  private static Panel.Mark mark(Rating rating) {
    return new Panel.Mark(
        rating.node(),
        Band.of(rating).tint,
        String.format(Locale.ROOT, "%s: %.2f", Captions.of(rating.node()), rating.stability()));
  }
}
