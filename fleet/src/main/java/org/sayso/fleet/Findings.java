package org.sayso.fleet;

import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import org.sayso.core.route.Graph;

/** What one app's evidence comes to. The snapshot and every view of it start from here. */
final class Findings {
  private final Evidence evidence;
  private final int k;
  private final List<Report> reports;
  private final Vocabulary vocabulary;
  private final List<Release> releases;
  private final List<Migrations> migrations;

  Findings(Evidence evidence, int k) {
    this.evidence = evidence;
    this.k = k;
    reports = Report.sample(evidence);
    vocabulary = new Vocabulary(evidence, reports, k);
    releases = AppSnapshot.releases(evidence.scrapes(), reports, vocabulary, k);
    migrations = Migrations.along(releases, Vetoes.in(evidence));
  }

  SortedMap<String, String> wanted() {
    return vocabulary.wanted();
  }

  /** From low to high. */
  List<Release> releases() {
    return releases;
  }

  List<Migrations> migrations() {
    return migrations;
  }

  SortedMap<Long, Graph> graphs() {
    return ReleaseGraph.along(
        releases, migrations, Crossing.all(evidence.scrapes(), reports), vocabulary, k);
  }

  SortedSet<FleetNames.Name> names() {
    return FleetNames.along(releases, migrations, reports, vocabulary, k);
  }
}
