package org.sayso.fleet;

import java.util.Optional;
import java.util.SortedMap;
import org.sayso.core.route.Control;
import org.sayso.core.route.Graph;
import org.sayso.core.sql.Sql;
import org.sayso.fleet.migration.Migration;
import org.sayso.fleet.migration.VersionMigrations;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.stability.Stability;
import org.sayso.sqlite.SnapshotBytes;

/** One app's snapshot. It depends on the set of evidence alone, and not on its order. */
public final class AppSnapshot {
  /**
   * How many devices must have reported something before it is published, unless the operator says.
   */
  public static final int DEFAULT_K = 5;

  private final Sql sql;

  private AppSnapshot(Sql sql) {
    this.sql = sql;
  }

  /**
   * The gzipped SQLite file. With nothing to publish there is none, since even an empty one would
   * tell that somebody uses the app.
   */
  public static Optional<byte[]> build(Evidence evidence, int k) {
    var analysis = AppAnalysis.of(evidence, k);
    if (analysis.versions().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        SnapshotBytes.write(sql -> new AppSnapshot(sql).write(evidence.packageName(), analysis)));
  }

  private void write(String packageName, AppAnalysis analysis) {
    insert("app", packageName);
    // An older device sends the words of any row that has none, so there is never such a row.
    analysis.words().ofDevices().forEach((digest, words) -> insert("wanted", digest, words));
    analysis.versions().forEach(this::writeElements);
    analysis.migrations().forEach(this::writeMigrations);
    analysis.graphs().forEach(this::writeGraph);
    analysis
        .names()
        .forEach(name -> insert("names", name.versionCode(), name.hash(), name.words()));
  }

  private void writeElements(AppVersion version) {
    insert("versions", version.versionCode(), version.screens().size());
    SortedMap<String, Stability.Score> scores = Stability.measure(version.observations());
    scores.keySet().retainAll(version.hashes());
    scores.forEach(
        (hash, score) ->
            insert("elements", version.versionCode(), hash, score.stability(), score.sightings()));
  }

  private void writeMigrations(VersionMigrations step) {
    for (Migration migration : step.rows()) {
      insert(
          "migrations",
          step.old().versionCode(),
          migration.from().hash(),
          migration.from().context(),
          step.now().versionCode(),
          migration.to().hash(),
          migration.to().context(),
          migration.confidence());
    }
    step.departures()
        .forEach(
            (from, control) ->
                insert(
                    "moves",
                    step.old().versionCode(),
                    from.hash(),
                    from.context(),
                    step.now().versionCode(),
                    control.map(Control::key).orElse(""),
                    control.map(Control::label).orElse("")));
  }

  private void writeGraph(long version, Graph graph) {
    graph.places().forEach((place, outline) -> insert("places", version, place, outline.toJson()));
    for (Graph.Edge edge : graph.edges()) {
      insert("edges", version, edge.from(), edge.control(), edge.to(), edge.taken(), edge.tried());
    }
  }

  private void insert(String table, Object... values) {
    sql.execute(
        "INSERT INTO " + table + " VALUES (?" + ",?".repeat(values.length - 1) + ")", values);
  }
}
