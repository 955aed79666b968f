package org.sayso.jobs.fleet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.sayso.core.wire.Sightings;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.fleet.sampling.DeviceSample;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;
import org.sayso.publisher.BuiltSnapshot;

/**
 * Keeps each app's evidence, and builds its snapshot after that changes. Builds are debounced: one
 * waits for the changes to pause, and for {@link FleetSettings#publishEvery} since the last.
 * Evidence that expires is a change too, so a quiet app's snapshot is rebuilt, or withdrawn.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class BuildSnapshots extends KeyedProcessFunction<String, ValidRecord, BuiltSnapshot> {
  private static final long serialVersionUID = 1;

  /** Long enough for one upload of many screens to cause one build. */
  private static final long QUIET_MILLIS = 500;

  /** How long a build is put off while changes keep coming, as they do in a backlog. */
  private static final long MAX_DELAY_MILLIS = 4_000;

  /** Event time gets here only when a bounded input ends. */
  private static final long END_OF_INPUT = Long.MAX_VALUE - 1;

  private static final String DUE = "due";
  private static final String LAST_BUILT = "last built";

  private static final String LAST_EXPIRY = "day of the last expiry";
  private static final String SCHEDULE_STATE = "schedule";

  private final FleetSettings settings;
  private final Expiry expiry;

  /** Restored state may be from before one of these, and be built before the job has read it. */
  private final Set<String> erasedAtStart;

  private transient BottomKSample publisherSample;
  private transient BottomKSample deviceSample;
  private transient MapState<String, byte[]> scrapes;
  private transient MapState<String, byte[]> sightings;

  /** The week of each scrape's latest upload. The first release noted none. */
  private transient MapState<String, Long> scrapeWeeks;

  /** By partition, the last scrape taken in. The manifest passes it on to {@code upload --wait}. */
  private transient MapState<String, Long> offsets;

  /** The one state that never expires. */
  private transient MapState<String, Boolean> erased;

  private transient MapState<String, Long> schedule;

  /** For the apps whose build is due. Not saved: after a restart a build just comes sooner. */
  private transient Map<String, Debounce> debounces;

  /**
   * Time spent building doesn't count as a pause, or in a backlog one app's build would make every
   * other look quiet.
   */
  private transient long millisBuilding;

  /**
   * When the changes will have stopped, and when to build anyway, both less {@link
   * #millisBuilding}.
   */
  private record Debounce(long quiet, long latest) {
    Debounce andThen(Debounce next) {
      return new Debounce(next.quiet, latest);
    }
  }

  private BuildSnapshots(FleetSettings settings, Set<String> erasedAtStart) {
    this.settings = settings;
    this.expiry = settings.expiry();
    this.erasedAtStart = Set.copyOf(erasedAtStart);
  }

  static WakeRestoredKeys<BuiltSnapshot> operator(
      FleetSettings settings, Set<String> erasedAtStart) {
    return new WakeRestoredKeys<>(new BuildSnapshots(settings, erasedAtStart), SCHEDULE_STATE);
  }

  @Override
  public void open(OpenContext context) {
    debounces = new HashMap<>();
    RuntimeContext runtime = getRuntimeContext();
    var bytes = PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO;
    publisherSample = BottomKSample.ofPublishers(runtime);
    deviceSample = BottomKSample.ofDevices(runtime);
    scrapes = BottomKSample.expiring(runtime, "scrapes", bytes, Topics.SCRAPES_KEPT);
    sightings = BottomKSample.expiring(runtime, "sightings", bytes, Sightings.KEPT);
    scrapeWeeks = BottomKSample.expiring(runtime, "scrape-weeks", Types.LONG, Topics.SCRAPES_KEPT);
    offsets = BottomKSample.expiring(runtime, "offsets", Types.LONG, Topics.SCRAPES_KEPT);
    schedule = BottomKSample.expiring(runtime, SCHEDULE_STATE, Types.LONG, Topics.SCRAPES_KEPT);
    erased = runtime.getMapState(new MapStateDescriptor<>("erased", Types.STRING, Types.BOOLEAN));
  }

  @Override
  public void processElement(ValidRecord record, Context context, Collector<BuiltSnapshot> out)
      throws Exception {
    if (expiry.hasEnded(record) || !take(record)) {
      return;
    }
    long now = context.timerService().currentProcessingTime();
    long quiet = now - millisBuilding + QUIET_MILLIS;
    debounces.merge(
        record.packageName(), new Debounce(quiet, quiet + MAX_DELAY_MILLIS), Debounce::andThen);
    if (!schedule.contains(DUE)) {
      long earliest =
          Objects.requireNonNullElse(schedule.get(LAST_BUILT), 0L)
              + settings.publishEvery().toMillis();
      long due = Math.max(now + QUIET_MILLIS, earliest);
      schedule.put(DUE, due);
      context.timerService().registerProcessingTimeTimer(due);
      context.timerService().registerEventTimeTimer(END_OF_INPUT);
      Expiry.setTimers(context.timerService());
    }
  }

  /** Returns whether the snapshot may have changed. */
  private boolean take(ValidRecord record) throws Exception {

    return switch (record.kind()) {
      case SCRAPE -> {
        String partition = Integer.toString(record.partition());
        offsets.put(
            partition,
            Math.max(record.offset(), Objects.requireNonNullElse(offsets.get(partition), -1L)));
        store(record, publisherSample, scrapes);
        String key = BottomKSample.keyOf(record);
        scrapeWeeks.put(
            key, Math.max(record.week(), Objects.requireNonNullElse(scrapeWeeks.get(key), 0L)));
        yield true;
      }
      case SIGHTING -> !erased.contains(record.subject()) && store(record, deviceSample, sightings);
      case ERASURE -> {
        erased.put(record.subject(), true);
        for (String key : deviceSample.remove(record.subject())) {
          sightings.remove(key);
        }
        yield true;
      }
    };
  }

  /** Keeps the payloads in step with the sample, and returns whether the record is new in it. */
  private static boolean store(
      ValidRecord record, BottomKSample sample, MapState<String, byte[]> payloads)
      throws Exception {
    BottomKSample.Admission admission = sample.offer(record);
    if (admission.kept()) {
      payloads.put(BottomKSample.keyOf(record), record.payload());
    }
    for (String key : admission.evicted()) {
      payloads.remove(key);
    }
    return admission.isNew();
  }

  @Override
  public void onTimer(long time, OnTimerContext context, Collector<BuiltSnapshot> out)
      throws Exception {
    String app = context.getCurrentKey();
    long start = context.timerService().currentProcessingTime();
    if (expire(context.timerService())) {
      schedule.put(DUE, start);
    }
    Debounce changes = debounces.get(app);
    long until = changes == null ? 0 : Math.min(changes.quiet, changes.latest) + millisBuilding;
    if (time != END_OF_INPUT && start < until) {
      context.timerService().registerProcessingTimeTimer(until);
      return;
    }
    debounces.remove(app);
    if (!schedule.contains(DUE)) {
      return;
    }
    Map<Integer, Long> through = new HashMap<>();
    offsets
        .entries()
        .forEach(entry -> through.put(Integer.valueOf(entry.getKey()), entry.getValue()));
    out.collect(
        new BuiltSnapshot(
            app, AppSnapshot.build(evidence(app), settings.k()).orElse(new byte[0]), through));
    schedule.remove(DUE);
    long end = context.timerService().currentProcessingTime();
    schedule.put(LAST_BUILT, end);
    millisBuilding += end - start;
    context.timerService().deleteEventTimeTimer(END_OF_INPUT);
  }

  /** Runs once a day. Returns whether a week has ended since, which may change the snapshot. */
  private boolean expire(TimerService timers) throws Exception {
    long today = expiry.today();
    long last = Objects.requireNonNullElse(schedule.get(LAST_EXPIRY), 0L);
    if (last == today) {
      return false;
    }
    schedule.put(LAST_EXPIRY, today);
    if (!deviceSample.isEmpty() || !publisherSample.isEmpty()) {
      Expiry.setTimers(timers);
    }
    for (String key : deviceSample.expire(expiry)) {
      sightings.remove(key);
    }
    Expiry.nudge(sightings);
    for (var rest = scrapeWeeks.iterator(); rest.hasNext(); ) {
      Map.Entry<String, Long> scrape = rest.next();
      if (expiry.hasEndedScrapesOf(scrape.getValue())) {
        publisherSample.removeEntry(scrape.getKey());
        scrapes.remove(scrape.getKey());
        rest.remove();
      }
    }
    return !expiry.isInThisWeek(last);
  }

  private Evidence evidence(String app) throws Exception {
    List<Scrape> screens = new ArrayList<>();
    for (byte[] scrape : scrapes.values()) {
      screens.add(Scrape.parseFrom(scrape));
    }
    List<SightingRecord> records = new ArrayList<>();
    Set<String> sampled = deviceSample.keysOfLowest(DeviceSample.SIZE);
    for (Map.Entry<String, byte[]> sighting : sightings.entries()) {
      if (sampled.contains(sighting.getKey())) {
        records.add(SightingRecord.parseFrom(sighting.getValue()));
      }
    }
    return new Evidence(
        app, screens, records, Sets.union(erasedAtStart, ImmutableSet.copyOf(erased.keys())));
  }
}
