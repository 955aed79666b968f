package org.sayso.jobs.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;
import org.sayso.core.wire.Topics;
import org.sayso.lexicon.fleet.Report;

/**
 * Keyed state that admits, in each cell, the lowest subjects, and for each of them the lowest ids.
 * What is seated in the end doesn't depend on the order of arrival.
 */
final class Seats {
  /** Twice the sample, so that the next in line is at hand when a sampled device is forgotten. */
  static final int DEVICES = 2 * Report.SAMPLE;

  /** All pages of an app's settings can share one layout. */
  static final int SCREENS_OF_A_DEVICE = 32;

  /** Several times a thorough crawl. */
  private static final int SCREENS_OF_A_RELEASE = 2_000;

  private static final Duration COMPACT_AT_LEAST_EVERY = Duration.ofDays(1);
  private static final int ENTRIES_BETWEEN_CLOCK_READS = 1_000;

  /** By cell, a line of "subject/id" for each seat. */
  private final MapState<String, String> cells;

  private final int subjects;

  private Seats(RuntimeContext runtime, String name, Duration kept, int subjects) {
    this.cells = expiring(runtime, name, Types.STRING, kept);
    this.subjects = subjects;
  }

  static Seats forDevices(RuntimeContext runtime) {
    return new Seats(runtime, "device-seats", Topics.SIGHTINGS_KEPT, DEVICES);
  }

  static Seats forPublishers(RuntimeContext runtime) {
    return new Seats(runtime, "publisher-seats", Topics.SCRAPES_KEPT, SCREENS_OF_A_RELEASE);
  }

  static <T> MapState<String, T> expiring(
      RuntimeContext runtime, String name, TypeInformation<T> type, Duration kept) {
    var descriptor = new MapStateDescriptor<>(name, Types.STRING, type);
    descriptor.enableTimeToLive(
        StateTtlConfig.newBuilder(kept)
            .cleanupFullSnapshot()
            .cleanupInRocksdbCompactFilter(ENTRIES_BETWEEN_CLOCK_READS, COMPACT_AT_LEAST_EVERY)
            .build());
    return runtime.getMapState(descriptor);
  }

  /** Names the fact's seat among all cells. */
  static String keyOf(Fact fact) {
    return key(fact.cell(), seatOf(fact));
  }

  /** Returns the keys of those left without a seat, which may be the fact's own. */
  List<String> admit(Fact fact) throws Exception {
    SortedSet<String> seats = read(cells.get(fact.cell()));
    seats.add(seatOf(fact));
    Map<String, Integer> held = new HashMap<>();
    return unseat(
        fact.cell(),
        seats,
        subject ->
            held.merge(subject, 1, Integer::sum) > SCREENS_OF_A_DEVICE || held.size() > subjects);
  }

  /** Returns the keys of the seats that the subject had. */
  List<String> remove(String subject) throws Exception {
    Map<String, String> affected = new HashMap<>();
    for (Map.Entry<String, String> cell : cells.entries()) {
      if (cell.getValue().contains(subject)) {
        affected.put(cell.getKey(), cell.getValue());
      }
    }
    List<String> keys = new ArrayList<>();
    for (Map.Entry<String, String> cell : affected.entrySet()) {
      keys.addAll(unseat(cell.getKey(), read(cell.getValue()), subject::equals));
    }
    return keys;
  }

  /** Asks {@code loses} about each seat's subject, lowest first, and stores who remains. */
  private List<String> unseat(String cell, SortedSet<String> seats, Predicate<String> loses)
      throws Exception {
    List<String> remaining = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    for (String seat : seats) {
      if (loses.test(seat.substring(0, seat.indexOf('/')))) {
        lost.add(key(cell, seat));
      } else {
        remaining.add(seat);
      }
    }
    if (remaining.isEmpty()) {
      cells.remove(cell);
    } else {
      cells.put(cell, String.join("\n", remaining));
    }
    return lost;
  }

  private static SortedSet<String> read(@Nullable String lines) {
    return new TreeSet<>(lines == null ? List.of() : lines.lines().toList());
  }

  private static String seatOf(Fact fact) {
    return fact.subject() + "/" + fact.id();
  }

  private static String key(String cell, String seat) {
    return cell + " " + seat;
  }
}
