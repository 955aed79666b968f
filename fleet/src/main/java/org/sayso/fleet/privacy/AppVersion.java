package org.sayso.fleet.privacy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sayso.core.screen.Anchor;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.screen.LayoutKeys;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/**
 * One version of an app, and which of its elements may be published: those whose words are public,
 * and that a publisher or {@code k} devices saw.
 *
 * @param screens one observation of each screen that is sure enough to find migrations on
 */
public record AppVersion(
    long versionCode,
    List<ObservedScreen> observations,
    List<ObservedScreen> screens,
    Set<String> hashes,
    Set<Anchor> anchors) {
  /** A snapshot keeps this many of the highest version codes: a year of monthly releases. */
  public static final int RECENT = 12;

  /** The recent versions that have something to publish, from low to high. */
  public static List<AppVersion> recent(
      Collection<Scrape> scrapes, List<SightingRecord> sample, PublicWords words, int k) {
    Stream<ObservedScreen> ofPublishers =
        scrapes.stream()
            .map(Scrapes::withoutStep)
            .distinct()
            .map(words::read)
            .sorted(Comparator.comparing(observed -> observed.reporter().id()));
    Stream<ObservedScreen> ofDevices = onCommonLayouts(sample, k).map(words::read);
    SortedMap<Long, List<ObservedScreen>> byVersion =
        Stream.concat(ofPublishers, ofDevices)
            .collect(
                groupingBy(observed -> observed.screen().versionCode(), TreeMap::new, toList()));
    List<AppVersion> all =
        byVersion.entrySet().stream()
            .map(version -> of(version.getKey(), version.getValue(), k))
            .filter(version -> !version.hashes.isEmpty())
            .toList();
    return all.subList(Math.max(0, all.size() - RECENT), all.size());
  }

  /** A layout that fewer than {@code k} devices visited must not even move a count. */
  private static Stream<SightingRecord> onCommonLayouts(List<SightingRecord> sample, int k) {
    SortedMap<String, List<SightingRecord>> byLayout =
        sample.stream()
            .collect(
                groupingBy(
                    record -> LayoutKeys.keyOf(record.getSighting()), TreeMap::new, toList()));
    return byLayout.values().stream()
        .filter(same -> same.stream().map(Reporter::device).distinct().count() >= k)
        .flatMap(List::stream);
  }

  private static AppVersion of(long versionCode, List<ObservedScreen> observations, int k) {
    var hashes = new Quorum<String>(k);
    var anchors = new Quorum<Anchor>(k);
    // Devices must agree on a whole screen, or one of them could steer a migration by leaving out
    // the true successor.
    var wholeScreens = new Quorum<Set<Anchor>>(k);
    for (ObservedScreen observed : observations) {
      observed.hashes().forEach(hash -> hashes.add(hash, observed.reporter()));
      observed.anchors().forEach(anchor -> anchors.add(anchor, observed.reporter()));
      wholeScreens.add(observed.anchors(), observed.reporter());
    }
    Set<Set<Anchor>> taken = new HashSet<>();
    List<ObservedScreen> screens = new ArrayList<>();
    for (ObservedScreen observed : observations) {
      boolean first = taken.add(observed.anchors());
      if (observed.trusted() || (first && wholeScreens.confirms(observed.anchors()))) {
        screens.add(observed);
      }
    }
    return new AppVersion(
        versionCode, observations, screens, hashes.confirmed(), anchors.confirmed());
  }
}
