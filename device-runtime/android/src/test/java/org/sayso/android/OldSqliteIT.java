package org.sayso.android;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.core.snapshot.SnapshotFormat;
import org.sayso.core.sql.Sql;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.session.Session;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.share.SharingObserver;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.store.DeviceSchema;
import org.sayso.engine.store.ScrapingMode;
import org.sayso.engine.store.ScreenStore;

/**
 * Each statement in the engine's source either runs on Android 8's SQLite in a day's use, or is
 * compiled by it against the tables that the day left.
 */
class OldSqliteIT {
  private static final Path ENGINE = Path.of("../engine/src/main/java");
  private static final Path SAMPLE = Path.of("../../samples/postbox");
  private static final Path SNAPSHOT =
      Path.of("../../cli/src/test/resources/frozen/home-2/snapshots/org.sayso.postbox.db");

  private static final Path RELEASED =
      Path.of("../../cli/src/test/resources/frozen/home-4/device.db");

  /** A string that starts with a verb of SQL, with the strings that are added to it. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "\"((?:SELECT|INSERT|UPDATE|DELETE|WITH|REPLACE) [^\"]*+(?:\"\\s*\\+\\s*\"[^\"]*+)*)\"");

  @TempDir Path home;
  private final Set<String> ran = new HashSet<>();
  private final Sql.Opener opener = OldSqlite.opener(ran);

  @Test
  void theEnginesSqlRunsOnSqlite318() throws Exception {
    Path snapshot =
        Files.copy(
            SNAPSHOT,
            Files.createDirectory(home.resolve("snapshots")).resolve(SNAPSHOT.getFileName()));
    liveADay();
    revisitAndPrune();
    upgradeAReleasedFile();
    Path emptySnapshot = home.resolve("empty.db");
    try (Sql sql = opener.open(emptySnapshot)) {
      SnapshotFormat.TABLES.forEach(sql::execute);
    }

    List<String> statements = statementsInTheSource();
    assertThat(statements).hasSizeGreaterThan(80);
    List<Path> files =
        List.of(
            home.resolve("device.db"),
            home.resolve("sharing.db"),
            home.resolve("assistant.db"),
            emptySnapshot);
    assertThat(statements)
        .filteredOn(statement -> ran.stream().noneMatch(run -> run.contains(statement)))
        .filteredOn(statement -> files.stream().noneMatch(file -> compiles(statement, file)))
        .isEmpty();
    assertThat(compiles("SELECT row_number() OVER () FROM places", files.get(0)))
        .as("what came in 3.25")
        .isFalse();
    try (Sql sql = opener.open(snapshot)) {
      assertThat(sql.query("SELECT sqlite_version()", row -> row.text(0)))
          .containsExactly("3.18.0");
    }
  }

  private void liveADay() throws IOException {
    Screen[] showing = {ScreenFiles.read(SAMPLE.resolve("v1/contact.xml"), 1)};
    Clock clock = Clock.systemUTC();
    try (var sharing = new Sharing(home, opener, clock)) {
      sharing.turnOn(showing[0].packageName());
    }
    List<String> warnings = new ArrayList<>();
    try (var device =
            new Device(
                home,
                opener,
                clock,
                warnings::add,
                new SharingObserver(home, opener, clock, AppCopies.NONE, warnings::add));
        Session session =
            device.session(
                new Driver() {
                  @Override
                  public Screen read() {
                    return showing[0];
                  }

                  @Override
                  public void perform(Action action) {}
                })) {
      device
          .phrases()
          .teach(
              "write to mum",
              device.scene(showing[0]),
              showing[0].nodes().get(showing[0].nodes().size() - 1));
      for (String words :
          List.of(
              "record a command",
              "navigate up",
              "name it leave",
              "leave",
              "write to mum",
              "set a timer for five minutes")) {
        assertThat(session.hear(words).isDone()).as(words).isTrue();
      }
      device.learn(showing[0]);

      device.phrases().rename("write to mum", "mail mum", Optional.empty());
      device.importPhrases(device.exportPhrases());
      showing[0] = ScreenFiles.read(SAMPLE.resolve("v2/contact.xml"), 2);
      assertThat(session.hear("mail mum").message()).contains("New message");
      assertThat(
              device
                  .importVoiceOs(Files.copy(home.resolve("device.db"), home.resolve("voiceos.db")))
                  .leftBehind())
          .isZero();
    }
    assertThat(warnings).isEmpty();
  }

  /** Takes what only a revisit and tens of thousands of rows would bring about. */
  private void revisitAndPrune() throws ReflectiveOperationException {
    try (Sql sql = opener.open(home.resolve("device.db"))) {
      new ScreenStore(sql, Clock.systemUTC())
          .store(
              ScreenFiles.read(SAMPLE.resolve("v2/contact.xml"), 2),
              stored -> List.of(),
              ScrapingMode.DYNAMIC);
      var prune =
          Class.forName("org.sayso.engine.store.Pruning")
              .getDeclaredMethod("run", Sql.class, long.class, int.class);
      prune.setAccessible(true);
      prune.invoke(null, sql, Long.MAX_VALUE, 0);
    }
  }

  private void upgradeAReleasedFile() throws IOException {
    List<String> warnings = new ArrayList<>();
    DeviceSchema.open(opener, Files.copy(RELEASED, home.resolve("released.db")), warnings::add)
        .close();
    assertThat(warnings).singleElement().asString().contains("typed a secret");
  }

  private static List<String> statementsInTheSource() throws IOException {
    List<String> statements = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ENGINE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        STATEMENT
            .matcher(Files.readString(file))
            .results()
            .forEach(found -> statements.add(found.group(1).replaceAll("\"\\s*\\+\\s*\"", "")));
      }
    }
    return statements;
  }

  private boolean compiles(String statement, Path file) {
    try (var sql = (OldSqlite) opener.open(file);
        var unused = sql.connection().prepareStatement(statement)) {
      return true;
    } catch (SQLException e) {
      return false;
    }
  }
}
