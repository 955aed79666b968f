package org.sayso.fleet.sampling;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.screen.LayoutKeys;
import org.sayso.proto.SightingRecord;

/**
 * Sightings in which every text is withheld, as from an older device or one without a copy of the
 * app. Beside those with words, they would pass for visits on which the labels were gone.
 */
public final class BareOutlines {
  private BareOutlines() {}

  /** Leaves them out for each layout whose words {@code k} devices have sent. */
  public static List<SightingRecord> dropWhereWordsAreKnown(List<SightingRecord> sample, int k) {
    if (sample.stream().noneMatch(BareOutlines::isBare)) {
      return sample;
    }
    SetMultimap<String, String> wordedByLayout = HashMultimap.create();
    sample.stream()
        .filter(record -> !isBare(record))
        .forEach(record -> wordedByLayout.put(layoutOf(record), record.getPseudonym()));
    return sample.stream()
        .filter(record -> !isBare(record) || wordedByLayout.get(layoutOf(record)).size() < k)
        .toList();
  }

  private static boolean isBare(SightingRecord record) {
    return record.getSighting().getWordsCount() == 0
        && record.getSighting().getNamesCount() == 0
        && Sightings.digestsIn(record.getSighting().getOutline()).isEmpty();
  }

  private static String layoutOf(SightingRecord record) {
    return LayoutKeys.keyOf(record.getSighting());
  }
}
