package org.sayso.ingest;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;

/**
 * A cache of each app's wanted list, so that not every call reads the CDN's store. A refusal always
 * comes from a fresh read, as a device may have seen a newer list a moment ago.
 */
final class WantedWords {
  /** How long after leaving the list words may still be taken. */
  static final Duration TRUSTED_FOR = Duration.ofSeconds(1);

  private record Reading(Set<String> digests, long at) {}

  private final Function<String, Set<String>> readFromStore;
  private final Clock clock;
  private final Executor workers;

  /** Of published apps alone, so a device can't make it grow. */
  private final Map<String, Reading> lastByApp = new ConcurrentHashMap<>();

  /** The store is read on {@code workers}. */
  WantedWords(Function<String, Set<String>> readFromStore, Clock clock, Executor workers) {
    this.readFromStore = readFromStore;
    this.clock = clock;
    this.workers = workers;
  }

  /** Whether all words that the sightings reveal are wanted. */
  CompletableFuture<Boolean> coverAll(List<Sighting> sightings) {
    Map<String, Set<String>> doubtful = new HashMap<>();
    for (Sighting sighting : sightings) {
      String app = sighting.getOutline().getPackageName();
      Set<String> revealed = Sightings.revealedDigests(sighting);
      if (!latelyWanted(app).containsAll(revealed)) {
        doubtful.computeIfAbsent(app, unused -> new HashSet<>()).addAll(revealed);
      }
    }
    return doubtful.isEmpty()
        ? CompletableFuture.completedFuture(true)
        : CompletableFuture.supplyAsync(
            () ->
                doubtful.entrySet().stream()
                    .allMatch(app -> read(app.getKey()).containsAll(app.getValue())),
            workers);
  }

  private Set<String> latelyWanted(String app) {
    Reading last = lastByApp.get(app);
    return last != null && Math.abs(clock.millis() - last.at) < TRUSTED_FOR.toMillis()
        ? last.digests
        : Set.of();
  }

  private Set<String> read(String app) {
    long now = clock.millis();
    Set<String> wanted = readFromStore.apply(app);
    if (wanted.isEmpty()) {
      lastByApp.remove(app);
    } else {
      lastByApp.put(app, new Reading(wanted, now));
    }
    return wanted;
  }
}
