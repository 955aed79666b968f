package org.sayso.fleet;

import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sayso.core.route.Graph;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/** One app's snapshot, as a function of its evidence and of nothing else, its order included. */
public final class AppSnapshot {
  /** How many devices must have seen a thing before it is published, unless the operator says. */
  public static final int DEFAULT_K = 5;

  /** A snapshot keeps this many of the highest version codes: a year of monthly releases. */
  static final int RECENT_VERSIONS = 12;

  private AppSnapshot() {}

  /**
   * The gzipped SQLite file. With nothing to publish there is none, since even an empty one would
   * tell that somebody uses the app.
   */
  public static Optional<byte[]> build(Evidence evidence, int k) {
    var findings = new Findings(evidence, k);
    if (findings.releases().isEmpty() && findings.wanted().isEmpty()) {
      return Optional.empty();
    }
    try (var writer = new SnapshotWriter(evidence.packageName())) {
      findings.wanted().forEach((digest, words) -> writer.insert("wanted", digest, words));
      findings.releases().forEach(release -> writeElements(writer, release));
      findings.migrations().forEach(step -> writeMigrations(writer, step));
      findings.graphs().forEach((version, graph) -> writeGraph(writer, version, graph));
      findings
          .names()
          .forEach(name -> writer.insert("names", name.versionCode(), name.hash(), name.words()));
      return Optional.of(writer.finish());
    }
  }

  /** A screen that fewer than {@code k} devices visited must not even move a count. */
  private static List<Report> onCommonScreens(List<Report> reports, int k) {
    return reports.stream()
        .collect(
            Collectors.groupingBy(
                report -> Layout.keyOf(report.sighting()), TreeMap::new, toList()))
        .values()
        .stream()
        .filter(visits -> visits.stream().map(Report::pseudonym).distinct().count() >= k)
        .flatMap(List::stream)
        .toList();
  }

  /** The recent versions that have something to publish, from low to high. */
  static List<Release> releases(
      Collection<Scrape> scrapes, List<Report> reports, Vocabulary vocabulary, int k) {
    SortedMap<Long, List<Visit>> versions =
        Stream.concat(
                scrapes.stream()
                    .map(Scrapes::withoutStep)
                    .distinct()
                    .map(vocabulary::read)
                    .sorted(Comparator.comparing(Visit::witness)),
                onCommonScreens(reports, k).stream()
                    .map(Report::plain)
                    .distinct()
                    .map(vocabulary::read))
            .collect(
                Collectors.groupingBy(
                    visit -> visit.screen().versionCode(), TreeMap::new, toList()));
    List<Release> all =
        versions.entrySet().stream()
            .map(version -> Release.of(version.getKey(), version.getValue(), k))
            .filter(release -> !release.hashes().isEmpty())
            .toList();
    return all.subList(Math.max(0, all.size() - RECENT_VERSIONS), all.size());
  }

  private static void writeElements(SnapshotWriter writer, Release release) {
    writer.insert("versions", release.versionCode(), release.screens().size());
    Stability.measure(release.visits())
        .forEach(
            (hash, score) -> {
              if (release.hashes().contains(hash)) {
                writer.insert(
                    "elements", release.versionCode(), hash, score.stability(), score.sightings());
              }
            });
  }

  private static void writeGraph(SnapshotWriter writer, long version, Graph graph) {
    graph
        .places()
        .forEach((place, outline) -> writer.insert("places", version, place, outline.toJson()));
    for (Graph.Edge edge : graph.edges()) {
      writer.insert(
          "edges", version, edge.from(), edge.control(), edge.to(), edge.taken(), edge.tried());
    }
  }

  private static void writeMigrations(SnapshotWriter writer, Migrations step) {
    for (Migration migration : step.rows()) {
      writer.insert(
          "migrations",
          step.old().versionCode(),
          migration.from().hash(),
          migration.from().context(),
          step.now().versionCode(),
          migration.to().hash(),
          migration.to().context(),
          migration.confidence());
    }
  }
}
