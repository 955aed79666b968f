package org.sayso.lexicon.fleet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/** One app's snapshot, as a function of its screens and of nothing else, their order included. */
public final class AppSnapshot {
  private AppSnapshot() {}

  /** {@code scrapes} are distinct and valid. Returns the gzipped SQLite file. */
  public static byte[] build(String packageName, Collection<Scrape> scrapes) {
    NavigableMap<Long, List<Screen>> versions = new TreeMap<>();
    scrapes.stream()
        .sorted(
            Comparator.comparing(
                Scrape::toByteString,
                com.google.protobuf.ByteString.unsignedLexicographicalComparator()))
        .map(Scrapes::decode)
        .forEach(
            screen ->
                versions
                    .computeIfAbsent(screen.versionCode(), unused -> new ArrayList<>())
                    .add(screen));
    try (var writer = new SnapshotWriter(packageName)) {
      versions.forEach(
          (version, screens) -> {
            writer.insert("versions", version, screens.size());
            Stability.measure(screens)
                .forEach(
                    (hash, score) ->
                        writer.insert(
                            "elements", version, hash, score.stability(), score.sightings()));
            Map.Entry<Long, List<Screen>> next = versions.higherEntry(version);
            if (next != null) {
              for (Migration migration : Migrations.between(screens, next.getValue())) {
                writer.insert(
                    "migrations",
                    version,
                    migration.from().hash(),
                    migration.from().context(),
                    next.getKey(),
                    migration.to().hash(),
                    migration.to().context(),
                    migration.confidence());
              }
            }
          });
      return writer.finish();
    }
  }
}
