package org.sayso.fleet;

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
import org.sayso.fleet.picture.Captions;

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
    var findings = new Findings(evidence, k);
    Map<Long, Graph> graphs = findings.graphs();
    return findings.releases().stream()
        .map(
            release ->
                new VersionReview(
                    release.versionCode(),
                    screens(release),
                    graphs.getOrDefault(release.versionCode(), Graph.EMPTY),
                    ReleaseReport.of(release, findings.migrations())))
        .toList();
  }

  private static List<RatedScreen> screens(Release release) {
    Map<String, Stability.Score> scores = Stability.measure(release.visits());
    Set<Set<Anchor>> seen = new HashSet<>();
    return release.screens().stream()
        .filter(visit -> seen.add(visit.anchors()))
        .map(visit -> rate(visit, scores))
        .sorted(Comparator.comparing(rated -> Captions.of(rated.screen())))
        .toList();
  }

  private static RatedScreen rate(Visit visit, Map<String, Stability.Score> scores) {
    var shown = new PublicScreen(visit);
    List<Rating> ratings = new ArrayList<>();
    for (Node node : visit.screen().nodes()) {
      if (visit.anchors().contains(visit.anchorOf(node))) {
        Stability.Score score = requireNonNull(scores.get(visit.screen().hash(node)));
        ratings.add(new Rating(shown.copyOf(node), score.stability(), score.sightings()));
      }
    }
    return new RatedScreen(shown.screen(), ratings);
  }
}
