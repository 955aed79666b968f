package org.sayso.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.Manifest;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.sync.Cdn;
import org.sayso.infra.BareProducer;
import org.sayso.infra.TestStand;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;
import org.sayso.sqlite.JdbcOpener;

/** One run, from an empty stack to the figures. docs/capacity.md says what each stage does. */
public final class Benchmark {
  /** Each is another fleet of the same size. The last leaves ten times the first one's uploads. */
  static final int ROUNDS = 10;

  /** These devices go first, so that the others find wanted lists and send words. */
  private static final int PILOT_DEVICES = 200;

  /** A turn of ingest's has a tenth of a job's screens, and gRPC is slow to be compiled. */
  private static final int INGEST_TURNS_TO_ONE = 6;

  private static final int KEY_DIGITS = 32;

  private final Path scratch;
  private final TestStand stand;
  private final Crowd crowd;
  private final Consumer<String> progress;

  private Benchmark(Path scratch, TestStand stand, Crowd crowd, Consumer<String> progress) {
    this.scratch = scratch;
    this.stand = stand;
    this.crowd = crowd;
    this.progress = progress;
  }

  /** Keeps all its files in {@code scratch}. Each screen is of one app's windows alone. */
  public static Figures run(
      List<Screen> screens,
      int devices,
      int turns,
      int updates,
      Path scratch,
      Consumer<String> progress) {
    Fleet fleet;
    try (var sharing =
        new Sharing(scratch.resolve("survey"), new JdbcOpener(), Clock.systemUTC())) {
      fleet = new Fleet(screens, sharing::preview);
    }
    if (fleet.updatedApps().isEmpty()) {
      throw new BadInputException("the screens hold no label that a device would share");
    }
    progress.accept("Starting Kafka, Flink, ingest and the CDN.");
    try (var stand = new TestStand(scratch);
        var crowd = new Crowd(stand)) {
      return new Benchmark(scratch, stand, crowd, progress).measure(fleet, devices, turns, updates);
    }
  }

  private Figures measure(Fleet fleet, int devices, int turns, int updates) {
    progress.accept("Redacting the screens of " + devices + " devices.");
    List<List<Sighting>> outboxes = outboxes(fleet, devices);
    List<byte[]> requests = outboxes.parallelStream().map(Crowd::pack).toList();
    Map<String, byte[]> records = asRecords(outboxes);

    long pilotTopicBytes = stand.topicBytes();
    long pilotRegistryBytes = stand.registryBytes();

    progress.accept("Timing ingest and a bare producer.");
    int ingestTurns = INGEST_TURNS_TO_ONE * turns;
    Turns.Times ingest = timeIngest(ingestTurns, requests, records);
    long uploads = (long) ingestTurns * records.size();
    var screen =
        new Figures.ScreenBytes(
            requests.stream().mapToLong(request -> request.length).sum() / records.size(),
            records.values().stream().mapToLong(value -> value.length).sum() / records.size(),
            (stand.topicBytes() - pilotTopicBytes) / uploads,
            (stand.registryBytes() - pilotRegistryBytes) / uploads);

    progress.accept("Timing the fleet job on the small fleet's uploads.");
    stand.emptySightings();
    crowd.share(requests);
    var small = new Figures.JobRun(Turns.alone(turns, stand::timeFleetJob), stand.measureState());

    progress.accept("Timing it and a job that only decodes, on ten times the uploads.");
    for (int round = 1; round < ROUNDS; round++) {
      crowd.share(requests);
    }
    Turns.Times job = Turns.beside(turns, stand::timeFleetJob, stand::timeDecodeOnlyJob);
    var large = new Figures.JobRun(job.measured(), stand.measureStateAndGoLive());

    progress.accept("Timing app updates on the running job.");
    List<Duration> delays = rollOut(fleet.updatedApps(), updates);
    return new Figures(
        new Figures.Load(fleet.apps().size(), devices, records.size(), screen, meanSnapshotBytes()),
        ingest.measured(),
        ingest.baseline(),
        job.baseline(),
        small,
        large,
        delays);
  }

  /** In each turn, another tenth of the large fleet uploads. */
  private Turns.Times timeIngest(int turns, List<byte[]> requests, Map<String, byte[]> records) {
    List<List<String>> tenths =
        Stream.generate(() -> crowd.enrol(requests.size())).limit(ROUNDS).toList();
    var turn = new AtomicInteger();
    try (BareProducer producer = stand.bareProducer()) {
      return Turns.beside(
          turns,
          () -> crowd.share(tenths.get(turn.getAndIncrement() % ROUNDS), requests),
          () -> producer.time(records));
    }
  }

  private List<List<Sighting>> outboxes(Fleet fleet, int devices) {
    try (var handset = new Handset(scratch.resolve("handset"), stand)) {
      IntFunction<List<Sighting>> outbox =
          user -> fleet.seenBy(user).stream().map(handset::redact).toList();
      crowd.share(
          IntStream.range(0, Math.min(devices, PILOT_DEVICES))
              .mapToObj(outbox)
              .map(Crowd::pack)
              .toList());
      stand.publish();
      fleet.apps().forEach(app -> handset.sync(app.name()));
      return IntStream.range(0, devices).mapToObj(outbox).toList();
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
  private List<Duration> rollOut(List<SimulatedApp> apps, int updates) {
    return Together.run(
            Math.min(apps.size(), updates),
            rank -> {
              try (var handset = new Handset(scratch.resolve("handset-" + rank), stand)) {
                int own = (updates - rank + apps.size() - 1) / apps.size();
                return new Rollout(apps.get(rank), handset, crowd, stand).time(own);
              }
            },
            task -> new Thread(task).start())
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private long meanSnapshotBytes() {
    return (long)
        new Cdn(stand.endpoints().cdn())
            .manifest().unverified().snapshots().values().stream()
                .mapToLong(Manifest.Entry::size)
                .average()
                .orElse(0);
  }
}
