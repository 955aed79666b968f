package org.sayso.fleet.sampling;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.io.Bytes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.screen.LayoutKeys;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/**
 * A bottom-k sample of devices: for each {@linkplain #keyOf sample key}, those with the lowest
 * pseudonyms. Pseudonyms are hashes, so the sample is uniform, bounded, and the same in any order.
 */
public final class DeviceSample {
  /** How many devices stand for all that share a sample key. */
  public static final int SIZE = 50;

  private static final Duration WEEK = Duration.ofDays(7);
  private static final long WEEKS_IN_WINDOW = Sightings.KEPT.dividedBy(WEEK);

  private DeviceSample() {}

  /**
   * The sample key: one layout of one version, in one language and one week. A week expires whole,
   * which keeps samples exact. It is part of the fleet job's saved state.
   */
  public static String keyOf(SightingRecord record) {
    Sighting sighting = record.getSighting();
    // Apart, so that devices which send outlines alone can't crowd out those that send words.
    boolean worded = sighting.getShippedOnly() && sighting.getWordsCount() > 0;
    return weekOf(record) + " " + LayoutKeys.keyOf(sighting) + (worded ? " worded" : "");
  }

  /** The sampled sightings of the newest weeks, in a fixed order and without repeats. */
  public static List<SightingRecord> of(Collection<SightingRecord> sightings, Set<String> erased) {
    List<SightingRecord> kept =
        sightings.stream().filter(record -> !erased.contains(record.getPseudonym())).toList();
    long newest = kept.stream().mapToLong(DeviceSample::weekOf).max().orElse(0);
    Map<String, SortedMap<String, SortedMap<String, SightingRecord>>> byKey = new TreeMap<>();
    for (SightingRecord record : kept) {
      if (weekOf(record) > newest - WEEKS_IN_WINDOW) {
        byKey
            .computeIfAbsent(keyOf(record), unused -> new TreeMap<>())
            .computeIfAbsent(record.getPseudonym(), unused -> new TreeMap<>())
            .put(Bytes.sha256(record.getSighting().toByteArray()), record);
      }
    }
    return byKey.values().stream()
        .flatMap(devices -> devices.values().stream().limit(SIZE))
        .flatMap(screens -> screens.values().stream())
        .toList();
  }

  private static long weekOf(SightingRecord record) {
    return weekAt(record.getReceivedAt());
  }

  /** Counted from the epoch. */
  public static long weekAt(long millis) {
    return millis / WEEK.toMillis();
  }
}
