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
import org.sayso.core.wire.CheckedSighting;

/**
 * Knows whether the fleet wants some words, without a request to the store for every call. A no is
 * always from the store, as a device may have seen a newer list a moment ago.
 */
final class WantedWords {
  /** How long after leaving the list words may still be taken. */
  static final Duration TRUSTED_FOR = Duration.ofSeconds(1);

  private record Reading(Set<String> digests, long at) {}

  private final Published published;
  private final Clock clock;
  private final Executor workers;

  /** Of published apps alone, so a device can't make it grow. */
  private final Map<String, Reading> lastByApp = new ConcurrentHashMap<>();

  /** The store is read on {@code workers}. */
  WantedWords(Published published, Clock clock, Executor workers) {
    this.published = published;
    this.clock = clock;
    this.workers = workers;
  }

  CompletableFuture<Boolean> includeThoseOf(List<CheckedSighting> sightings) {
    Map<String, Set<String>> doubtful = new HashMap<>();
    for (CheckedSighting sighting : sightings) {
      String app = sighting.packageName();
      if (!latelyWanted(app).containsAll(sighting.revealed())) {
        doubtful.computeIfAbsent(app, unused -> new HashSet<>()).addAll(sighting.revealed());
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
    Set<String> wanted = published.wantedDigests(app);
    if (wanted.isEmpty()) {
      lastByApp.remove(app);
    } else {
      lastByApp.put(app, new Reading(wanted, now));
    }
    return wanted;
  }
}
