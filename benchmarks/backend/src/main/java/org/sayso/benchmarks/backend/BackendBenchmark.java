package org.sayso.benchmarks.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.Manifest;
import org.sayso.engine.sync.Cdn;
import org.sayso.infra.Failures;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/** One run, from an empty stack to the figures. docs/capacity.md says what each stage does. */
public final class BackendBenchmark {
  /** In each round, a new fleet of the same size uploads. */
  static final int ROUNDS = 10;

  /** Ingest is timed more often: its turns are shorter, and gRPC takes long to warm up. */
  private static final int INGEST_TURNS_TO_ONE = 6;

  private static final int KEY_DIGITS = 32;

  private final Path scratch;
  private final BenchmarkStack stack;
  private final LoadGenerator load;
  private final Consumer<String> progress;

  private BackendBenchmark(
      Path scratch, BenchmarkStack stack, LoadGenerator load, Consumer<String> progress) {
    this.scratch = scratch;
    this.stack = stack;
    this.load = load;
    this.progress = progress;
  }

  /** Keeps all its files in {@code scratch}. Each screen is of one app's windows alone. */
  public static Measurements run(
      List<Screen> screens,
      int devices,
      int turns,
      int updates,
      Path scratch,
      Consumer<String> progress) {
    var fleet = new SimulatedFleet(screens);
    if (fleet.updatedApps().isEmpty()) {
      throw new BadInputException("the screens hold no label that a device would share");
    }
    progress.accept("Starting Kafka, Flink, ingest and the CDN.");
    try (var stack = new BenchmarkStack(scratch);
        var load = new LoadGenerator(stack)) {
      return new BackendBenchmark(scratch, stack, load, progress)
          .measure(fleet, devices, turns, updates);
    }
  }

  private Measurements measure(SimulatedFleet fleet, int devices, int turns, int updates) {
    progress.accept("Redacting the screens of " + devices + " devices.");
    List<List<Sighting>> outboxes = IntStream.range(0, devices).mapToObj(fleet::sentBy).toList();
    List<byte[]> requests = outboxes.parallelStream().map(LoadGenerator::pack).toList();
    Map<String, byte[]> records = asRecords(outboxes);

    long emptyTopicBytes = stack.topicBytes();
    long emptyRegistryBytes = stack.registryBytes();

    progress.accept("Timing ingest and a bare producer.");
    int ingestTurns = INGEST_TURNS_TO_ONE * turns;
    RepeatedTiming.Times ingest = timeIngest(ingestTurns, requests, records);
    long uploads = (long) ingestTurns * records.size();
    var screen =
        new Measurements.ScreenBytes(
            requests.stream().mapToLong(request -> request.length).sum() / records.size(),
            records.values().stream().mapToLong(value -> value.length).sum() / records.size(),
            (stack.topicBytes() - emptyTopicBytes) / uploads,
            (stack.registryBytes() - emptyRegistryBytes) / uploads);

    progress.accept("Timing the fleet job on the small fleet's uploads.");
    stack.emptySightings();
    load.share(requests);
    var small =
        new Measurements.JobRun(
            RepeatedTiming.median(turns, stack::timeFleetJob), stack.measureState());

    progress.accept("Timing it and a job that only decodes, on ten times the uploads.");
    for (int round = 1; round < ROUNDS; round++) {
      load.share(requests);
    }
    RepeatedTiming.Times job =
        RepeatedTiming.alternating(turns, stack::timeFleetJob, stack::timeDecodeOnlyJob);
    var large = new Measurements.JobRun(job.measured(), stack.measureStateAndGoLive());

    progress.accept("Timing app updates on the running job.");
    List<Duration> delays = timeUpdates(fleet.updatedApps(), updates);
    return new Measurements(
        new Measurements.Load(
            fleet.apps().size(), devices, records.size(), screen, meanSnapshotBytes()),
        ingest,
        job,
        small,
        large,
        delays);
  }

  /** In each turn, another tenth of the large fleet uploads. */
  private RepeatedTiming.Times timeIngest(
      int turns, List<byte[]> requests, Map<String, byte[]> records) {
    List<List<String>> tenths =
        Stream.generate(() -> load.enrol(requests.size())).limit(ROUNDS).toList();
    var turn = new AtomicInteger();
    try (BareProducer producer = stack.bareProducer()) {
      return RepeatedTiming.alternating(
          turns,
          () -> load.share(tenths.get(turn.getAndIncrement() % ROUNDS), requests),
          () -> producer.time(records));
    }
  }

  /** What ingest would write for them, but for the values of the keys and pseudonyms. */
  private static Map<String, byte[]> asRecords(List<List<Sighting>> outboxes) {
    Map<String, byte[]> records = new LinkedHashMap<>();
    for (List<Sighting> outbox : outboxes) {
      String device = "device " + records.size();
      for (Sighting sighting : outbox) {
        records.put(
            randomLooking("record " + records.size()),
            SightingRecord.newBuilder()
                .setReceivedAt(Instant.now().truncatedTo(ChronoUnit.HOURS).toEpochMilli())
                .setPseudonym(randomLooking(device + sighting.getOutline().getPackageName()))
                .setSighting(sighting)
                .build()
                .toByteArray());
      }
    }
    return records;
  }

  private static String randomLooking(String seed) {
    return Bytes.sha256(seed.getBytes(UTF_8)).substring(0, KEY_DIGITS);
  }

  /** The apps are updated side by side, so each waits for the others' builds too. */
  private List<Duration> timeUpdates(List<SimulatedApp> apps, int updates) {
    List<CompletableFuture<List<Duration>>> running = new ArrayList<>();
    for (int rank = 0; rank < Math.min(apps.size(), updates); rank++) {
      SimulatedApp app = apps.get(rank);
      int share = (updates - rank + apps.size() - 1) / apps.size();
      running.add(
          CompletableFuture.supplyAsync(
              () -> timeUpdates(app, share), task -> new Thread(task).start()));
    }
    return Failures.explainedAs(
        "the benchmark failed",
        () -> running.stream().flatMap(delays -> delays.join().stream()).toList());
  }

  private List<Duration> timeUpdates(SimulatedApp app, int updates) {
    var device = new SimulatedDevice(scratch.resolve("device-" + app.name()), stack);
    return new AppUpdates(app, device, load, stack).time(updates);
  }

  private long meanSnapshotBytes() {
    return (long)
        new Cdn(stack.endpoints().cdn())
            .manifest().unverified().snapshots().values().stream()
                .mapToLong(Manifest.Entry::size)
                .average()
                .orElse(0);
  }
}
