package org.sayso.jobs.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * Gathers sightings, and lets through those of the lowest pseudonyms that one subtask has lately
 * seen in each cell. Whoever comes after a full list would get no seat, so in a backlog most
 * records are never even checked. The lists are no part of the job's state: forgetting them only
 * lets more records through.
 */
final class Shortlist {
  /** A seat that an erasure frees may stay empty for this long. */
  static final Duration REMEMBERED = Duration.ofMinutes(1);

  /** Some 50 MB of heap. */
  private static final int MOST_PSEUDONYMS = 400_000;

  private static final int MOST_BYTES_WAITING = 16 << 20;

  /** {@code checked} gives nothing for an invalid record. */
  record Candidate(String pseudonym, int bytes, Supplier<Optional<Fact>> checked) {}

  private final Map<Cell, NavigableSet<String>> lowest = new HashMap<>();
  private final Map<Cell, List<Candidate>> waiting = new HashMap<>();
  private int pseudonyms;
  private long bytesWaiting;
  private long since;

  void offer(Cell cell, Candidate candidate) {
    if (!rulesOut(cell, candidate.pseudonym)) {
      waiting.computeIfAbsent(cell, unused -> new ArrayList<>()).add(candidate);
      bytesWaiting += candidate.bytes;
    }
  }

  boolean isFull() {
    return bytesWaiting >= MOST_BYTES_WAITING;
  }

  /** For each cell, the best of those who wait. The others are dropped. */
  List<Bundle> release(long nowMillis) {
    if (Math.abs(nowMillis - since) >= REMEMBERED.toMillis() || pseudonyms >= MOST_PSEUDONYMS) {
      lowest.clear();
      pseudonyms = 0;
      since = nowMillis;
    }
    List<Bundle> bundles = new ArrayList<>();
    waiting.forEach(
        (cell, candidates) -> {
          List<Fact> best = best(cell, candidates);
          if (!best.isEmpty()) {
            bundles.add(Bundle.ofSightings(best));
          }
        });
    waiting.clear();
    bytesWaiting = 0;
    return bundles;
  }

  private List<Fact> best(Cell cell, List<Candidate> candidates) {
    candidates.sort(Comparator.comparing(Candidate::pseudonym));
    List<Fact> best = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (rulesOut(cell, candidate.pseudonym)) {
        break;
      }
      // Valid records alone are listed, or an invalid one could keep a valid one out.
      candidate
          .checked
          .get()
          .ifPresent(
              fact -> {
                best.add(fact);
                list(cell, candidate.pseudonym);
              });
    }
    return best;
  }

  private boolean rulesOut(Cell cell, String pseudonym) {
    NavigableSet<String> list = lowest.get(cell);
    return list != null && list.size() == Seats.DEVICES && pseudonym.compareTo(list.last()) > 0;
  }

  private void list(Cell cell, String pseudonym) {
    NavigableSet<String> list = lowest.computeIfAbsent(cell, unused -> new TreeSet<>());
    if (list.add(pseudonym)) {
      if (list.size() > Seats.DEVICES) {
        list.pollLast();
      } else {
        pseudonyms++;
      }
    }
  }
}
