package org.sayso.lexicon.fleet;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/**
 * What the snapshot says about one version, screen by screen, for people to review. It holds no
 * element and no migration that the snapshot doesn't.
 *
 * @param comparisons the most doubtful first
 * @param unpaired how many of the version's screens have no earlier self
 */
public record ReleaseReport(long versionCode, List<Comparison> comparisons, int unpaired) {
  /**
   * Two screens, and the published fates of the old one's elements. A match without a successor is
   * a removal; an element whose fate is unknown has none.
   *
   * @param move the screens are different ones, and a control went from one to the other
   * @param confidence the least of the screens' likeness and their controls' confidence
   */
  public record Comparison(
      Screen old, Screen now, List<Match> matches, boolean move, double confidence) {}

  /** Of the version given, or else the highest. Empty if the snapshot doesn't have that version. */
  public static Optional<ReleaseReport> of(Evidence evidence, int k, @Nullable Long versionCode) {
    List<Report> reports = Report.sample(evidence);
    List<Release> releases =
        AppSnapshot.releases(evidence.scrapes(), reports, new Vocabulary(evidence, reports, k), k);
    return releases.stream()
        .filter(release -> versionCode == null || release.versionCode() == versionCode)
        .max(Comparator.comparingLong(Release::versionCode))
        .map(release -> of(release, Migrations.along(releases)));
  }

  private static ReleaseReport of(Release release, List<Migrations> steps) {
    List<Comparison> comparisons = new ArrayList<>();
    Set<Visit> unpaired = new HashSet<>(release.screens());
    for (Migrations step : steps) {
      if (step.now().versionCode() != release.versionCode()) {
        continue;
      }
      var drafts = new Drafts(step);
      for (ScreenPairs.Pair pair : step.pairs()) {
        unpaired.remove(pair.now());
        drafts.compare(pair, false).ifPresent(comparisons::add);
      }
      step.moves().stream()
          .collect(
              Collectors.groupingBy(
                  move -> List.of(move.from().visit(), move.to().visit()),
                  LinkedHashMap::new,
                  Collectors.mapping(
                      move -> new Match(move.from().node(), move.to().node(), Moves.CONFIDENCE),
                      toList())))
          .forEach(
              (visits, matches) ->
                  drafts
                      .compare(new ScreenPairs.Pair(visits.get(0), visits.get(1), 1, matches), true)
                      .ifPresent(comparisons::add));
    }
    comparisons.sort(Comparator.comparingDouble(Comparison::confidence));
    return new ReleaseReport(release.versionCode(), comparisons, unpaired.size());
  }

  /** Cuts the pairs of one step down to what is published. */
  private static final class Drafts {
    private final Set<List<Anchor>> published = new HashSet<>();
    private final Set<List<Anchor>> shown = new HashSet<>();

    Drafts(Migrations step) {
      step.rows().forEach(row -> published.add(List.of(row.from(), row.to())));
    }

    /** Empty if earlier pairs, of other states of these screens, showed all that this one would. */
    Optional<Comparison> compare(ScreenPairs.Pair pair, boolean move) {
      var old = new PublicScreen(pair.old());
      var now = new PublicScreen(pair.now());
      List<Match> matches = new ArrayList<>();
      double confidence = pair.likeness();
      boolean news = false;
      for (Match match : pair.matches()) {
        Node successor = match.successor();
        List<Anchor> row =
            List.of(
                pair.old().anchorOf(match.old()),
                successor == null ? Migration.REMOVED : pair.now().anchorOf(successor));
        if (published.contains(row)) {
          news |= shown.add(row);
          matches.add(
              new Match(
                  old.copyOf(match.old()),
                  successor == null ? null : now.copyOf(successor),
                  match.confidence()));
          if (successor != null && match.old().is(Trait.CLICKABLE)) {
            confidence = Math.min(confidence, match.confidence());
          }
        }
      }
      double rounded = Math.round(confidence * 100) / 100.0;
      return news
          ? Optional.of(new Comparison(old.screen(), now.screen(), matches, move, rounded))
          : Optional.empty();
    }
  }
}
