package org.sayso.fleet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Screen;
import org.sayso.core.text.Digests;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Scrape;

/** The words that may be published: a publisher's, and those revealed for wanted digests. */
final class Vocabulary {
  private final String app;
  private final Set<String> vetoed;
  private final SortedSet<String> wanted;
  private final Map<String, String> wordsByDigest = new HashMap<>();

  /** Once redacted, most devices' screens are the same, and are read once for all of them. */
  private final Map<Scrape, Visit> firstVisits = new HashMap<>();

  Vocabulary(Evidence evidence, List<Report> reports, int k) {
    app = evidence.packageName();
    vetoed = evidence.erased();
    wanted = Wanted.digests(reports, k);
    wanted.addAll(FleetNames.wanted(reports, k));
    wanted.removeAll(vetoed);
    reports.stream()
        .flatMap(report -> report.sighting().getWordsList().stream())
        .filter(words -> wanted.contains(Digests.of(app, words)))
        .forEach(this::learn);
    evidence.scrapes().stream()
        .flatMap(scrape -> scrape.getNodesList().stream())
        .flatMap(node -> Sightings.texts(node).stream())
        .distinct()
        .forEach(this::learn);
    wordsByDigest.keySet().removeAll(vetoed);
  }

  private void learn(String words) {
    wordsByDigest.put(Digests.of(app, words), words);
  }

  /** Each wanted digest with its words, which are empty until someone has sent them. */
  SortedMap<String, String> wanted() {
    SortedMap<String, String> rows = new TreeMap<>();
    wanted.forEach(digest -> rows.put(digest, wordsByDigest.getOrDefault(digest, "")));
    return rows;
  }

  Visit read(Scrape scrape) {
    return Visit.ofPublisher(scrape, this::unlessVetoed);
  }

  Visit read(Report report) {
    Visit first =
        firstVisits.computeIfAbsent(
            report.sighting().getOutline(), unused -> Visit.ofDevice(report, this::revealed));
    return new Visit(first, report);
  }

  /** The screen with each text that may not be published withheld. */
  Screen publicScreen(Scrape scrape, boolean ofPublisher) {
    return Scrapes.decode(
        scrape,
        (text, node) ->
            text.isEmpty()
                ? text
                : Objects.requireNonNullElse(
                    ofPublisher ? unlessVetoed(text) : revealed(text), Digests.WITHHELD));
  }

  private @Nullable String unlessVetoed(String text) {
    return !vetoed.isEmpty() && vetoed.contains(Digests.of(app, text)) ? null : text;
  }

  /** What a device's text stands for, if that is known. */
  @Nullable String revealed(String text) {
    return Digests.isStandIn(text) ? wordsByDigest.get(text) : text;
  }
}
