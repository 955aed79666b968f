package org.sayso.fleet.privacy;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** The words that may be published: a publisher's, and those that {@code k} devices reported. */
public final class PublicWords {
  private final String app;
  private final Set<String> vetoed;
  private final Set<String> agreed;
  private final Map<String, String> wordsByDigest = new HashMap<>();

  /** Once redacted, most devices' screens are the same, and are decoded once for all of them. */
  private final Map<Scrape, ObservedScreen> decoded = new HashMap<>();

  public PublicWords(
      String app,
      Collection<Scrape> scrapes,
      List<SightingRecord> sample,
      Set<String> vetoed,
      int k) {
    this.app = app;
    this.vetoed = vetoed;
    var quorum = new Quorum<String>(k);
    for (SightingRecord record : sample) {
      Sightings.digestsIn(record.getSighting().getOutline())
          .forEach(digest -> quorum.add(digest, Reporter.device(record)));
    }
    agreed = Sets.union(quorum.confirmed(), TaughtName.agreedDigests(sample, k));
    sample.stream()
        .flatMap(record -> record.getSighting().getWordsList().stream())
        .distinct()
        .filter(words -> agreed.contains(Digests.of(app, words)))
        .forEach(this::learn);
    scrapes.stream()
        .flatMap(scrape -> scrape.getNodesList().stream())
        .flatMap(node -> Sightings.texts(node).stream())
        .distinct()
        .forEach(this::learn);
    wordsByDigest.keySet().removeAll(vetoed);
  }

  private void learn(String words) {
    wordsByDigest.put(Digests.of(app, words), words);
  }

  /** The words that {@code k} devices reported, by digest. */
  public SortedMap<String, String> ofDevices() {
    return new TreeMap<>(Maps.filterKeys(wordsByDigest, agreed::contains));
  }

  ObservedScreen read(Scrape scrape) {
    return ObservedScreen.ofPublisher(scrape, this::unlessVetoed);
  }

  ObservedScreen read(SightingRecord record) {
    Scrape outline = Scrapes.withoutStep(record.getSighting().getOutline());
    return decoded
        .computeIfAbsent(
            outline, unused -> ObservedScreen.ofDevice(outline, record, this::revealed))
        .reportedBy(record);
  }

  /** The screen with each text that may not be published withheld. */
  Screen publicScreen(Scrape scrape, boolean ofPublisher) {
    return ObservedScreen.decode(
        scrape,
        ofPublisher ? this::unlessVetoed : this::revealed,
        (text, node) -> Digests.WITHHELD);
  }

  private @Nullable String unlessVetoed(String text) {
    return !vetoed.isEmpty() && vetoed.contains(Digests.of(app, text)) ? null : text;
  }

  /** What a device's text stands for, if that is known. */
  @Nullable String revealed(String text) {
    return Digests.isStandIn(text) ? wordsByDigest.get(text) : text;
  }
}
