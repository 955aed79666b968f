package org.sayso.jobs.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
 * Bottom-k sampling in Flink's keyed state. For each sample key it keeps the lowest subjects, and
 * for each of those the lowest ids. So state is bounded, and the order of arrival doesn't matter.
 * The state's names say "seats", and must stay so for savepoints to restore.
 */
final class BottomKSample {
  /** Twice what a snapshot uses, so that the next lowest can replace a forgotten device. */
  static final int DEVICES = 2 * DeviceSample.SIZE;

  /** All pages of an app's settings can share one layout. */
  private static final int SCREENS_OF_A_DEVICE = 32;

  /** Several times a thorough crawl. */
  private static final int SCREENS_OF_A_VERSION = 2_000;

  static final String DEVICES_STATE = "device-seats";

  private static final int ENTRIES_BETWEEN_CLOCK_READS = 1_000;

  /** By sample key, a line of "subject/id" for each entry, in order. */
  private final MapState<String, String> samples;

  private final int maxSubjects;

  private BottomKSample(RuntimeContext runtime, String name, Duration kept, int maxSubjects) {
    this.samples = expiring(runtime, name, Types.STRING, kept);
    this.maxSubjects = maxSubjects;
  }

  static BottomKSample ofDevices(RuntimeContext runtime) {
    return new BottomKSample(runtime, DEVICES_STATE, Sightings.KEPT, DEVICES);
  }

  static BottomKSample ofPublishers(RuntimeContext runtime) {
    return new BottomKSample(runtime, "publisher-seats", Topics.SCRAPES_KEPT, SCREENS_OF_A_VERSION);
  }

  /**
   * Evidence ends sooner, by {@link Expiry}. The time-to-live is a backstop, and part of the saved
   * state's format.
   */
  static <T> MapState<String, T> expiring(
      RuntimeContext runtime, String name, TypeInformation<T> type, Duration kept) {
    var descriptor = new MapStateDescriptor<>(name, Types.STRING, type);
    descriptor.enableTimeToLive(
        StateTtlConfig.newBuilder(kept)
            .cleanupFullSnapshot()
            .cleanupInRocksdbCompactFilter(ENTRIES_BETWEEN_CLOCK_READS)
            .build());
    return runtime.getMapState(descriptor);
  }

  /** Names the record's entry among all of an app's samples. */
  static String keyOf(ValidRecord record) {
    return key(record.sampleKey(), entryOf(record));
  }

  /**
   * @param kept whether the record is in the sample now
   * @param isNew whether it is, and was not before
   * @param evicted the keys of the entries that it pushed out
   */
  record Admission(boolean kept, boolean isNew, List<String> evicted) {}

  Admission offer(ValidRecord record) throws Exception {
    String sampleKey = record.sampleKey();
    String entry = entryOf(record);
    List<String> entries = read(samples.get(sampleKey));
    int place = Collections.binarySearch(entries, entry);
    if (place < 0) {
      entries.add(-place - 1, entry);
    }
    List<String> evicted = trim(entries, maxSubjects);
    if (evicted.contains(entry)) {
      return new Admission(false, false, List.of());
    }
    // Even if nothing changed, since writing puts off the time-to-live.
    write(sampleKey, entries);
    return new Admission(true, place < 0, keys(sampleKey, evicted));
  }

  /** The keys of the entries of each sample's lowest subjects, up to this many of them. */
  Set<String> keysOfLowest(int count) throws Exception {
    Set<String> keys = new HashSet<>();
    for (Map.Entry<String, String> sample : samples.entries()) {
      List<String> entries = read(sample.getValue());
      trim(entries, count);
      keys.addAll(keys(sample.getKey(), entries));
    }
    return keys;
  }

  /** Takes out the entries that are over the limits, and returns them. */
  private static List<String> trim(List<String> entries, int maxSubjects) {
    List<String> excess = new ArrayList<>();
    int subjectsSoFar = 0;
    int ofThisSubject = 0;
    String last = "";
    for (Iterator<String> rest = entries.iterator(); rest.hasNext(); ) {
      String entry = rest.next();
      if (!entry.regionMatches(0, last, 0, entry.indexOf('/') + 1)) {
        subjectsSoFar++;
        ofThisSubject = 0;
      }
      if (++ofThisSubject > SCREENS_OF_A_DEVICE || subjectsSoFar > maxSubjects) {
        rest.remove();
        excess.add(entry);
      }
      last = entry;
    }
    return excess;
  }

  /** Returns the keys of the entries that the subject had. */
  List<String> remove(String subject) throws Exception {
    Map<String, String> affected = new HashMap<>();
    for (Map.Entry<String, String> sample : samples.entries()) {
      if (sample.getValue().contains(subject)) {
        affected.put(sample.getKey(), sample.getValue());
      }
    }
    List<String> keys = new ArrayList<>();
    for (Map.Entry<String, String> sample : affected.entrySet()) {
      List<String> entries = read(sample.getValue());
      List<String> own = entries.stream().filter(entry -> entry.startsWith(subject + "/")).toList();
      entries.removeAll(own);
      write(sample.getKey(), entries);
      keys.addAll(keys(sample.getKey(), own));
    }
    return keys;
  }

  /** Takes out one entry, by the key that {@link #keyOf} gave it. */
  void removeEntry(String key) throws Exception {
    int split = key.lastIndexOf(' ');
    String sampleKey = key.substring(0, split);
    List<String> entries = read(samples.get(sampleKey));
    entries.remove(key.substring(split + 1));
    write(sampleKey, entries);
  }

  /** Drops the samples of devices whose week has ended, and returns the keys of their entries. */
  List<String> expire(Expiry expiry) throws Exception {
    List<String> keys = new ArrayList<>();
    for (var rest = samples.iterator(); rest.hasNext(); ) {
      Map.Entry<String, String> sample = rest.next();
      if (expiry.hasEndedSample(sample.getKey())) {
        keys.addAll(keys(sample.getKey(), read(sample.getValue())));
        rest.remove();
      }
    }
    Expiry.nudge(samples);
    return keys;
  }

  boolean isEmpty() throws Exception {
    return samples.isEmpty();
  }

  private void write(String sampleKey, List<String> entries) throws Exception {
    if (entries.isEmpty()) {
      samples.remove(sampleKey);
    } else {
      samples.put(sampleKey, String.join("\n", entries));
    }
  }

  private static List<String> read(@Nullable String lines) {
    return new ArrayList<>(lines == null ? List.of() : Arrays.asList(lines.split("\n")));
  }

  private static String entryOf(ValidRecord record) {
    return record.subject() + "/" + record.id();
  }

  private static String key(String sampleKey, String entry) {
    return sampleKey + " " + entry;
  }

  private static List<String> keys(String sampleKey, List<String> entries) {
    return entries.stream().map(entry -> key(sampleKey, entry)).toList();
  }
}
