package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.share.SharingObserver;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.ingest.kafka.Topics;
import org.sayso.proto.SightingRecord;
import org.sayso.sqlite.JdbcOpener;

/** Kills the device's process 50 times in {@code share send} and 50 times in {@code sync}. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class CrashIT {
  private static final int KILLS_OF_EACH = 50;
  private static final int KILLS_ON_ONE_PHONE = 10;
  private static final int QUEUED = 4 * Sightings.MAX_IN_REQUEST;
  private static final List<String> APPS =
      IntStream.range(0, 12).mapToObj(number -> "org.example.app" + number).toList();

  @TempDir Path folder;
  private Cli operator;

  @Test
  void nothingIsLostOrCorrupted() throws Exception {
    operator = new Cli(folder.resolve("operator"));
    try (var up = new Up(operator)) {
      ExecutorService beside = Executors.newSingleThreadExecutor();
      Future<Integer> syncs = beside.submit(() -> killSyncs(up));
      beside.shutdown();
      int sends = killSends(up);
      System.out.printf(
          "Killed with the work partly done: %d sends, %d syncs%n", sends, syncs.get());
      assertThat(List.of(sends, syncs.get()))
          .as("kills that left the work partly done")
          .allMatch(count -> count > 0);
    }
  }

  private int killSends(Up up) throws Exception {
    var random = new Random(1);
    Set<ByteString> queued = new HashSet<>();
    int midway = 0;
    for (int first = 0; first < KILLS_OF_EACH; first += KILLS_ON_ONE_PHONE) {
      Phone phone = Phone.enrol(folder.resolve("sender" + first), operator, up);
      for (int kills = 0; kills < KILLS_ON_ONE_PHONE; ) {
        try (SharingObserver observer = phone.observer();
            Sharing sharing = open(phone)) {
          while (sharing.outbox().size() < QUEUED) {
            Screen screen = screen(queued.size(), button("Send"));
            observer.saw(screen);
            queued.add(sharing.preview(screen, Map.of(), AppCopies.NONE).leaves().toByteString());
          }
        }
        kills += kill(phone.cli(), random, () -> waiting(phone) < QUEUED, "share", "send") ? 1 : 0;
        midway += waiting(phone) % QUEUED > 0 ? 1 : 0;
        try (Sql sql = new JdbcOpener().open(phone.cli().home().resolve("sharing.db"))) {
          assertThat(sql.query("PRAGMA integrity_check", row -> row.text(0))).containsExactly("ok");
        }
      }
      phone.cli().ok("share", "send");
    }
    Set<ByteString> arrived = new HashSet<>();
    for (var record : new StackContents(up, operator.home().resolve("stack")).records()) {
      if (record.topic().equals(Topics.SIGHTINGS)) {
        arrived.add(SightingRecord.parseFrom(record.value()).getSighting().toByteString());
      }
    }
    assertThat(arrived.equals(queued))
        .as("%d queued, %d arrived", queued.size(), arrived.size())
        .isTrue();
    return midway;
  }

  private static Sharing open(Phone phone) {
    return new Sharing(phone.cli().home(), new JdbcOpener(), Clock.systemUTC());
  }

  private static long waiting(Phone phone) {
    try (Sharing sharing = open(phone)) {
      return sharing.outbox().size();
    }
  }

  private int killSyncs(Up up) throws Exception {
    var random = new Random(2);
    Cli cli = Phone.enrol(folder.resolve("syncer"), operator, up).cli();
    Object[] sync = Stream.concat(Stream.of("sync"), APPS.stream()).toArray();
    Map<Path, byte[]> before = publishAndSync(1, cli, sync);
    Path trust = cli.home().resolve("trust.json");
    byte[] olderTrust = Files.readAllBytes(trust);
    Map<Path, byte[]> after = publishAndSync(2, cli, sync);
    Path firstFile = cli.home().resolve("snapshots/" + APPS.get(0) + ".db");
    int midway = 0;
    for (int kills = 0; kills < KILLS_OF_EACH; ) {
      for (Map.Entry<Path, byte[]> file : before.entrySet()) {
        Files.write(file.getKey(), file.getValue());
      }
      Files.write(trust, olderTrust);
      firstFile.toFile().setLastModified(0);
      kills += kill(cli, random, () -> firstFile.toFile().lastModified() > 0, sync) ? 1 : 0;
      Set<Boolean> updated = new HashSet<>();
      for (Path file : before.keySet()) {
        byte[] found = Files.readAllBytes(file);
        assertThat(found).as("%s", file).isIn(before.get(file), after.get(file));
        if (file.toString().endsWith(".db")) {
          updated.add(Arrays.equals(found, after.get(file)));
        }
      }
      midway += updated.size() - 1;
      cli.ok(sync);
      after.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
    }
    return midway;
  }

  /** Returns the files in the device's folder of snapshots. */
  private Map<Path, byte[]> publishAndSync(int version, Cli cli, Object[] sync) throws IOException {
    Path screens = Files.createDirectories(folder.resolve("v" + version));
    String inbox = Files.readString(Path.of(Cli.sample("v" + version + "/inbox.xml")));
    for (String app : APPS) {
      Files.writeString(screens.resolve(app + ".xml"), inbox.replace("org.sayso.postbox", app));
    }
    operator.ok("upload", screens, "--app-version", version, "--wait");
    cli.ok(sync);
    Map<Path, byte[]> files = new HashMap<>();
    try (Stream<Path> snapshots = Files.list(cli.home().resolve("snapshots"))) {
      for (Path file : snapshots.toList()) {
        files.put(file, Files.readAllBytes(file));
      }
    }
    return files;
  }

  /**
   * Most of a run is the JVM starting, so half of the kills wait until the work is under way.
   * Returns false if the command finished first.
   */
  private static boolean kill(Cli cli, Random random, BooleanSupplier underWay, Object... args)
      throws Exception {
    // A killed JVM leaves its copy of SQLite's library behind.
    Process process =
        cli.process(List.of("-XX:-UsePerfData", "-Djava.io.tmpdir=" + cli.home()), args).start();
    if (random.nextBoolean()) {
      Thread.sleep(random.nextInt(1_200));
    } else {
      while (process.isAlive() && !underWay.getAsBoolean()) {
        Thread.sleep(10);
      }
      Thread.sleep(random.nextInt(60));
    }
    int status = process.destroyForcibly().waitFor();
    assertThat(status).as("done or killed").isIn(0, 137);
    return status != 0;
  }
}
