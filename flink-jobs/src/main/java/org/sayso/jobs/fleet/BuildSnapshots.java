package org.sayso.jobs.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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

/** Keeps each app's evidence, and builds its snapshot after that changes, though not too often. */
@SuppressWarnings("NullAway.Init") // Flink calls open() before anything else.
final class BuildSnapshots extends KeyedProcessFunction<String, Bundle, BuiltSnapshot> {
  private static final long serialVersionUID = 1;

  /** Long enough for one upload of many screens to cause one build. */
  static final long GATHER_MILLIS = 500;

  /** How long a build is put off while changes keep coming, as they do in a backlog. */
  private static final long MOST_PUT_OFF_MILLIS = 4_000;

  /** Event time gets here only when a bounded input ends. */
  private static final long END_OF_INPUT = Long.MAX_VALUE - 1;

  private static final String DUE = "due";
  private static final String LAST_BUILT = "last built";

  private final FleetSettings settings;

  private transient Seats publisherSeats;
  private transient Seats deviceSeats;
  private transient MapState<String, byte[]> scrapes;
  private transient MapState<String, byte[]> sightings;
  private transient MapState<String, Long> offsets;

  /** The one state that never expires. */
  private transient MapState<String, Boolean> erased;

  private transient MapState<String, Long> schedule;

  /** For the apps whose build is due. Not worth saving: without it a build is only not put off. */
  private transient Map<String, Gathering> gathering;

  /**
   * Doesn't count as waiting, or in a backlog one app's build would make every other look quiet.
   */
  private transient long millisBuilding;

  /**
   * When the changes will have stopped, and when to build anyway, both less {@link
   * #millisBuilding}.
   */
  private record Gathering(long quiet, long latest) {
    Gathering andThen(Gathering next) {
      return new Gathering(next.quiet, latest);
    }
  }

  BuildSnapshots(FleetSettings settings) {
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    gathering = new HashMap<>();
    RuntimeContext runtime = getRuntimeContext();
    var bytes = PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO;
    publisherSeats = Seats.forPublishers(runtime);
    deviceSeats = Seats.forDevices(runtime);
    scrapes = Seats.expiring(runtime, "scrapes", bytes, Topics.SCRAPES_KEPT);
    sightings = Seats.expiring(runtime, "sightings", bytes, Sightings.KEPT);
    offsets = Seats.expiring(runtime, "offsets", Types.LONG, Topics.SCRAPES_KEPT);
    schedule = Seats.expiring(runtime, "schedule", Types.LONG, Topics.SCRAPES_KEPT);
    erased = runtime.getMapState(new MapStateDescriptor<>("erased", Types.STRING, Types.BOOLEAN));
  }

  @Override
  public void processElement(Bundle bundle, Context context, Collector<BuiltSnapshot> out)
      throws Exception {
    if (!take(bundle)) {
      return;
    }
    long now = context.timerService().currentProcessingTime();
    long quiet = now - millisBuilding + GATHER_MILLIS;
    gathering.merge(
        bundle.packageName(),
        new Gathering(quiet, quiet + MOST_PUT_OFF_MILLIS),
        Gathering::andThen);
    if (!schedule.contains(DUE)) {
      long rested =
          Objects.requireNonNullElse(schedule.get(LAST_BUILT), 0L)
              + settings.publishEvery().toMillis();
      long due = Math.max(now + GATHER_MILLIS, rested);
      schedule.put(DUE, due);
      context.timerService().registerProcessingTimeTimer(due);
      context.timerService().registerEventTimeTimer(END_OF_INPUT);
    }
  }

  /** Returns whether the snapshot may have changed. */
  private boolean take(Bundle bundle) throws Exception {
    Fact fact = bundle.first();
    return switch (fact.kind()) {
      case SCRAPE -> {
        String partition = Integer.toString(fact.partition());
        offsets.put(
            partition,
            Math.max(fact.offset(), Objects.requireNonNullElse(offsets.get(partition), -1L)));
        store(publisherSeats.admit(fact.cell(), bundle.facts()), scrapes);
        yield true;
      }
      case SIGHTING -> {
        Seats.Admission admission = deviceSeats.admit(fact.cell(), notErased(bundle));
        store(admission, sightings);
        yield admission.changed();
      }
      case ERASURE -> {
        erased.put(fact.subject(), true);
        for (String key : deviceSeats.remove(fact.subject())) {
          sightings.remove(key);
        }
        yield true;
      }
    };
  }

  private List<Fact> notErased(Bundle bundle) throws Exception {
    List<Fact> kept = new ArrayList<>();
    for (Fact fact : bundle.facts()) {
      if (!erased.contains(fact.subject())) {
        kept.add(fact);
      }
    }
    return kept;
  }

  private static void store(Seats.Admission admission, MapState<String, byte[]> payloads)
      throws Exception {
    for (Fact fact : admission.seated()) {
      payloads.put(Seats.keyOf(fact), fact.payload());
    }
    for (String key : admission.unseated()) {
      payloads.remove(key);
    }
  }

  @Override
  public void onTimer(long time, OnTimerContext context, Collector<BuiltSnapshot> out)
      throws Exception {
    String app = context.getCurrentKey();
    long start = context.timerService().currentProcessingTime();
    Gathering changes = gathering.get(app);
    long until = changes == null ? 0 : Math.min(changes.quiet, changes.latest) + millisBuilding;
    if (time != END_OF_INPUT && start < until) {
      context.timerService().registerProcessingTimeTimer(until);
      return;
    }
    gathering.remove(app);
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

  private Evidence evidence(String app) throws Exception {
    List<Scrape> screens = new ArrayList<>();
    for (byte[] scrape : scrapes.values()) {
      screens.add(Scrape.parseFrom(scrape));
    }
    List<SightingRecord> reports = new ArrayList<>();
    Set<String> sampled = deviceSeats.keysOfLowest(DeviceSample.SIZE);
    for (Map.Entry<String, byte[]> sighting : sightings.entries()) {
      if (sampled.contains(sighting.getKey())) {
        reports.add(SightingRecord.parseFrom(sighting.getValue()));
      }
    }
    Set<String> subjects = new HashSet<>();
    erased.keys().forEach(subjects::add);
    return new Evidence(app, screens, reports, subjects);
  }
}
