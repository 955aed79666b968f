package org.sayso.jobs.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.jspecify.annotations.Nullable;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.kafka.Topics;

/**
 * Keyed state that admits, in each cell, the lowest subjects, and for each of them the lowest ids.
 * What is seated in the end doesn't depend on the order of arrival.
 */
final class Seats {
  /** Twice the sample, so that the next in line is at hand when a sampled device is forgotten. */
  static final int DEVICES = 2 * DeviceSample.SIZE;

  /** All pages of an app's settings can share one layout. */
  static final int SCREENS_OF_A_DEVICE = 32;

  /** Several times a thorough crawl. */
  private static final int SCREENS_OF_A_RELEASE = 2_000;

  private static final Duration COMPACT_AT_LEAST_EVERY = Duration.ofDays(1);
  private static final int ENTRIES_BETWEEN_CLOCK_READS = 1_000;

  /** By cell, a line of "subject/id" for each seat, in order. */
  private final MapState<String, String> cells;

  private final int subjects;

  private Seats(RuntimeContext runtime, String name, Duration kept, int subjects) {
    this.cells = expiring(runtime, name, Types.STRING, kept);
    this.subjects = subjects;
  }

  static Seats forDevices(RuntimeContext runtime) {
    return new Seats(runtime, "device-seats", Sightings.KEPT, DEVICES);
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

  /**
   * @param seated those of the facts that have a seat now
   * @param unseated the keys of the seats that others lost to them
   * @param changed whether any seat is new
   */
  record Admission(List<Fact> seated, List<String> unseated, boolean changed) {}

  /** The facts are all of this cell. */
  Admission admit(String cell, List<Fact> facts) throws Exception {
    List<String> before = read(cells.get(cell));
    List<String> all = new ArrayList<>(before);
    for (Fact fact : facts) {
      int place = Collections.binarySearch(all, seatOf(fact));
      if (place < 0) {
        all.add(-place - 1, seatOf(fact));
      }
    }
    List<String> after = lowest(all, subjects);
    List<Fact> seated = facts.stream().filter(fact -> holds(after, seatOf(fact))).toList();
    if (!seated.isEmpty()) {
      write(cell, after);
    }
    return new Admission(seated, keysOfLost(cell, before, after), !after.equals(before));
  }

  /** The keys of the seats of each cell's lowest subjects, up to this many of them. */
  Set<String> keysOfLowest(int count) throws Exception {
    Set<String> keys = new HashSet<>();
    for (Map.Entry<String, String> cell : cells.entries()) {
      lowest(read(cell.getValue()), count).forEach(seat -> keys.add(key(cell.getKey(), seat)));
    }
    return keys;
  }

  private static List<String> lowest(List<String> seats, int subjects) {
    List<String> kept = new ArrayList<>();
    int subjectsSoFar = 0;
    int held = 0;
    String last = "";
    for (String seat : seats) {
      if (!seat.regionMatches(0, last, 0, seat.indexOf('/') + 1)) {
        subjectsSoFar++;
        held = 0;
      }
      if (++held <= SCREENS_OF_A_DEVICE && subjectsSoFar <= subjects) {
        kept.add(seat);
      }
      last = seat;
    }
    return kept;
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
      List<String> before = read(cell.getValue());
      List<String> after = before.stream().filter(seat -> !seat.startsWith(subject + "/")).toList();
      write(cell.getKey(), after);
      keys.addAll(keysOfLost(cell.getKey(), before, after));
    }
    return keys;
  }

  private static List<String> keysOfLost(String cell, List<String> before, List<String> after) {
    return before.stream()
        .filter(seat -> !holds(after, seat))
        .map(seat -> key(cell, seat))
        .toList();
  }

  private static boolean holds(List<String> seats, String seat) {
    return Collections.binarySearch(seats, seat) >= 0;
  }

  private void write(String cell, List<String> seats) throws Exception {
    if (seats.isEmpty()) {
      cells.remove(cell);
    } else {
      cells.put(cell, String.join("\n", seats));
    }
  }

  private static List<String> read(@Nullable String lines) {
    return lines == null ? List.of() : List.of(lines.split("\n"));
  }

  private static String seatOf(Fact fact) {
    return fact.subject() + "/" + fact.id();
  }

  private static String key(String cell, String seat) {
    return cell + " " + seat;
  }
}
