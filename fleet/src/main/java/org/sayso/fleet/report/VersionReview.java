package org.sayso.fleet.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.route.Graph;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.fleet.AppAnalysis;
import org.sayso.fleet.Evidence;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.stability.Stability;

/**
 * One version of an app, for people to look at. It holds no words that the fleet may not publish.
 */
public record VersionReview(
    long versionCode, List<RatedScreen> screens, Graph graph, ReleaseReport report) {

  /** A screen with its published elements alone. */
  public record RatedScreen(Screen screen, List<Rating> ratings) {}

  /** An element's figures, as the snapshot has them. */
  public record Rating(Node node, double stability, int sightings) {}

  /** The versions that the app's snapshot has, from low to high. */
  public static List<VersionReview> all(Evidence evidence, int k) {
    var analysis = AppAnalysis.of(evidence, k);
    Map<Long, Graph> graphs = analysis.graphs();
    return analysis.versions().stream()
        .map(
            version ->
                new VersionReview(
                    version.versionCode(),
                    screens(version),
                    graphs.getOrDefault(version.versionCode(), Graph.EMPTY),
                    ReleaseReport.of(version, analysis.migrations())))
        .toList();
  }

  private static List<RatedScreen> screens(AppVersion version) {
    Map<String, Stability.Score> scores = Stability.measure(version.observations());
    Set<Set<Anchor>> seen = new HashSet<>();
    return version.screens().stream()
        .filter(observed -> seen.add(observed.anchors()))
        .map(observed -> rate(observed, scores))
        .sorted(Comparator.comparing(rated -> Captions.of(rated.screen())))
        .toList();
  }

  private static RatedScreen rate(ObservedScreen observed, Map<String, Stability.Score> scores) {
    var shown = new PublicScreen(observed);
    List<Rating> ratings = new ArrayList<>();
    for (Node node : observed.screen().nodes()) {
      if (observed.isPublic(node)) {
        Stability.Score score = requireNonNull(scores.get(observed.screen().hash(node)));
        ratings.add(new Rating(shown.copyOf(node), score.stability(), score.sightings()));
      }
    }
    return new RatedScreen(shown.screen(), ratings);
  }
}
