package org.sayso.fleet.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.fleet.AppAnalysis;
import org.sayso.fleet.Evidence;
import org.sayso.fleet.migration.Migration;
import org.sayso.fleet.migration.ScreenPair;
import org.sayso.fleet.migration.VersionMigrations;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.picture.ScreenDiff;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.screen.ObservedScreen;

/**
 * What the snapshot says about one version, screen by screen, for people to review. It holds no
 * element that the snapshot doesn't.
 *
 * @param comparisons the most doubtful first
 * @param unpaired how many of the version's screens have no earlier self
 * @param vetoed the migrations that the snapshot does without
 */
public record ReleaseReport(
    long versionCode, List<Comparison> comparisons, int unpaired, List<Link> vetoed) {

  /**
   * Two screens, and the published fates of the old one's elements. A match without a successor is
   * a removal; an element whose fate is unknown has none.
   *
   * @param links in the old screen's order
   * @param move the screens are different ones, and a control went from one to the other
   * @param confidence the least of the screens' likeness and their controls' confidence
   */
  public record Comparison(
      Screen old, Screen now, List<Link> links, boolean move, double confidence) {
    public String name() {
      return Stream.of(old, now).map(Captions::of).distinct().collect(joining(" → "));
    }

    public ScreenDiff diff() {
      return new ScreenDiff(old, now, links.stream().map(Link::match).toList());
    }

    /** One link for each thing that can be vetoed: the least sure first, and removals last. */
    public List<Link> byDoubt() {
      return distinct(links.stream())
          .sorted(
              Comparator.comparing(Link::isRemoval)
                  .thenComparingDouble(link -> link.match.confidence()))
          .toList();
    }
  }

  /** A migration, with the id that vetoes it. A control shares its id with all that is in it. */
  public record Link(String id, long fromVersion, Match match) {
    public boolean isRemoval() {
      return match.successor() == null;
    }

    public String before() {
      return Captions.withRow(match.old());
    }

    public String after() {
      Node successor = match.successor();
      return successor == null ? "removed" : Captions.withRow(successor);
    }

    public String describe() {
      return before() + " → " + after();
    }

    private boolean answersTo(String idOrLabel) {
      Node old = match.old();
      return Stream.of(id, old.title(), old.label(), old.view().idName())
          .anyMatch(name -> !name.isEmpty() && name.equalsIgnoreCase(idOrLabel));
    }
  }

  /**
   * The migrations, vetoed or not, that have this id, or whose old element has this label or id.
   */
  public List<Link> find(String idOrLabel) {
    Stream<Link> all =
        Stream.concat(comparisons.stream().flatMap(pair -> pair.links.stream()), vetoed.stream());
    return distinct(all.filter(link -> link.answersTo(idOrLabel))).toList();
  }

  /** Of those that share an id, the outermost that is worth showing. */
  private static Stream<Link> distinct(Stream<Link> links) {
    Set<String> seen = new HashSet<>();
    return links.filter(link -> Captions.isWorthShowing(link.match.old()) && seen.add(link.id));
  }

  /** Of the version given, or else the highest. Empty if the snapshot doesn't have that version. */
  public static Optional<ReleaseReport> of(Evidence evidence, int k, @Nullable Long versionCode) {
    var analysis = AppAnalysis.of(evidence, k);
    return analysis.versions().stream()
        .filter(version -> versionCode == null || version.versionCode() == versionCode)
        .max(Comparator.comparingLong(AppVersion::versionCode))
        .map(version -> of(version, analysis.migrations()));
  }

  static ReleaseReport of(AppVersion version, List<VersionMigrations> steps) {
    List<Comparison> comparisons = new ArrayList<>();
    List<Link> vetoed = new ArrayList<>();
    Set<ObservedScreen> unpaired = new HashSet<>(version.screens());
    for (VersionMigrations step : steps) {
      if (step.now().versionCode() == version.versionCode()) {
        var comparer = new Comparer(step);
        step.pairs().forEach(pair -> unpaired.remove(pair.now()));
        step.pairs().forEach(pair -> comparer.compare(pair, false).ifPresent(comparisons::add));
        step.moves().forEach(pair -> comparer.compare(pair, true).ifPresent(comparisons::add));
        vetoed.addAll(comparer.vetoed);
      }
    }
    comparisons.sort(Comparator.comparingDouble(Comparison::confidence));
    return new ReleaseReport(
        version.versionCode(), comparisons, unpaired.size(), distinct(vetoed.stream()).toList());
  }

  /** Cuts the pairs of one step down to what is published. */
  private static final class Comparer {
    private final VersionMigrations step;
    private final Set<List<Anchor>> published = new HashSet<>();
    private final Set<List<Anchor>> shown = new HashSet<>();
    private final List<Link> vetoed = new ArrayList<>();

    Comparer(VersionMigrations step) {
      this.step = step;
      step.rows().forEach(row -> published.add(List.of(row.from(), row.to())));
    }

    /** Empty if earlier pairs, of other states of these screens, showed all that this one would. */
    Optional<Comparison> compare(ScreenPair pair, boolean move) {
      var old = new PublicScreen(pair.old());
      var now = new PublicScreen(pair.now());
      List<Link> links = new ArrayList<>();
      double confidence = pair.likeness();
      boolean anyNew = false;
      for (Match match : pair.matches()) {
        Migration row = Migration.of(pair, match);
        if (!step.hasPublishedEnds(row)) {
          continue;
        }
        Node successor = match.successor();
        var copy =
            new Match(
                old.copyOf(match.old()),
                successor == null ? null : now.copyOf(successor),
                match.confidence());
        var link = new Link(step.vetoes().idOf(pair, match), step.old().versionCode(), copy);
        List<Anchor> ends = List.of(row.from(), row.to());
        if (step.vetoes().forbid(pair, match)) {
          vetoed.add(link);
        } else if (published.contains(ends) && !step.isVetoed(row.from())) {
          anyNew |= shown.add(ends);
          links.add(link);
          if (successor != null && match.old().is(Trait.CLICKABLE)) {
            confidence = Math.min(confidence, match.confidence());
          }
        }
      }
      double rounded = Math.round(confidence * 100) / 100.0;
      return anyNew
          ? Optional.of(new Comparison(old.screen(), now.screen(), links, move, rounded))
          : Optional.empty();
    }
  }
}
