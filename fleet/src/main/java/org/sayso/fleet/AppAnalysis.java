package org.sayso.fleet;

import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import org.sayso.core.route.Graph;
import org.sayso.fleet.graph.ObservedTransition;
import org.sayso.fleet.graph.VersionGraph;
import org.sayso.fleet.migration.VersionMigrations;
import org.sayso.fleet.migration.Vetoes;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.privacy.PublicWords;
import org.sayso.fleet.privacy.TaughtName;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.proto.SightingRecord;

/** Runs the fleet's steps on one app's evidence. The snapshot and the reports are views of this. */
public final class AppAnalysis {
  private final Evidence evidence;
  private final int k;
  private final List<SightingRecord> sample;
  private final PublicWords words;
  private final List<AppVersion> versions;
  private final List<VersionMigrations> migrations;

  public AppAnalysis(Evidence evidence, int k) {
    this.evidence = evidence;
    this.k = k;
    String app = evidence.packageName();
    sample = DeviceSample.of(evidence.sightings(), evidence.erased());
    words = new PublicWords(app, evidence.scrapes(), sample, evidence.erased(), k);
    versions = AppVersion.recent(evidence.scrapes(), sample, words, k);
    migrations = VersionMigrations.along(versions, new Vetoes(app, evidence.erased()));
  }

  SortedMap<String, String> wanted() {
    return words.wanted();
  }

  /** From low to high. */
  public List<AppVersion> versions() {
    return versions;
  }

  public List<VersionMigrations> migrations() {
    return migrations;
  }

  /** By version code, for the versions that have an edge. */
  public SortedMap<Long, Graph> graphs() {
    return VersionGraph.along(
        versions, migrations, ObservedTransition.all(evidence.scrapes(), sample), words, k);
  }

  /** A name follows its element into later versions. */
  SortedSet<TaughtName> names() {
    SortedSet<TaughtName> names = TaughtName.published(versions, sample, words, k);
    migrations.forEach(step -> names.addAll(step.carry(names)));
    return names;
  }
}
