package org.sayso.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import org.sayso.core.route.Graph;
import org.sayso.fleet.graph.ObservedTransition;
import org.sayso.fleet.graph.VersionGraph;
import org.sayso.fleet.migration.MappedVersion;
import org.sayso.fleet.migration.Navigation;
import org.sayso.fleet.migration.VersionMigrations;
import org.sayso.fleet.migration.Vetoes;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.privacy.PublicWords;
import org.sayso.fleet.privacy.TaughtName;
import org.sayso.fleet.sampling.BareOutlines;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.proto.SightingRecord;

/**
 * Runs the fleet's steps on one app's evidence. The snapshot and the reports are views of this.
 *
 * @param graphs by version code, for the versions that have an edge
 */
public record AppAnalysis(
    Evidence evidence,
    int k,
    List<SightingRecord> sample,
    PublicWords words,
    List<MappedVersion> mapped,
    List<VersionMigrations> migrations,
    SortedMap<Long, Graph> graphs) {
  /** Its versions go from low to high. */
  public static AppAnalysis of(Evidence evidence, int k) {
    String app = evidence.packageName();
    List<SightingRecord> sample =
        BareOutlines.dropWhereWordsAreKnown(
            DeviceSample.of(evidence.sightings(), evidence.erased()), k);
    var words = new PublicWords(app, evidence.scrapes(), sample, evidence.erased(), k);
    List<AppVersion> versions = AppVersion.recent(evidence.scrapes(), sample, words, k);
    Map<Long, VersionGraph> reported =
        VersionGraph.reported(
            versions, ObservedTransition.all(evidence.scrapes(), sample), words, k);
    List<MappedVersion> mapped = new ArrayList<>();
    for (AppVersion version : versions) {
      Navigation taps = reported.get(version.versionCode());
      mapped.add(new MappedVersion(version, taps == null ? Navigation.UNKNOWN : taps));
    }
    var migrations = VersionMigrations.along(mapped, new Vetoes(app, evidence.erased()));
    return new AppAnalysis(
        evidence, k, sample, words, mapped, migrations, VersionGraph.along(reported, migrations));
  }

  public List<AppVersion> versions() {
    return mapped.stream().map(MappedVersion::version).toList();
  }

  /** A name follows its element into later versions. */
  SortedSet<TaughtName> names() {
    SortedSet<TaughtName> names = TaughtName.published(versions(), sample, words, k);
    migrations.forEach(step -> names.addAll(step.carry(names)));
    return names;
  }
}
