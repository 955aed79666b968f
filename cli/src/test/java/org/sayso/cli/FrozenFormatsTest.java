package org.sayso.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.io.Json;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.sql.Sql;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;
import org.sayso.models.OnnxEncoder;
import org.sayso.proto.Sighting;
import org.sayso.sqlite.JdbcOpener;
import org.sayso.wiki.answer.Subject;
import org.sayso.wiki.index.WikiSearcher;

/**
 * Opens files as release 0.1.0 wrote them. Never regenerate one: when a format changes, add
 * another. The jobs' and ingest's formats are in {@code FleetStateTest}, {@code
 * FrozenPageRecordTest} and {@code RegistryTest}.
 */
class FrozenFormatsTest {
  private static final String APP = "org.sayso.postbox";

  /** The second key of the frozen chain. The frozen device has pinned the first. */
  private static final String SIGNING_KEY =
      "f422d79c369a7c60a5860fc198acfdec43adb55d338cfe0b7abb1f37b576ad86";

  @TempDir Path home;
  private HttpServer cdn;

  @AfterEach
  void stopCdn() {
    if (cdn != null) {
      cdn.stop(0);
    }
  }

  private Cli thaw(String name) throws IOException {
    Path frozen = Path.of("src/test/resources/frozen", name);
    try (Stream<Path> files = Files.walk(frozen)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = home.resolve(frozen.relativize(file).toString());
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return new Cli(home);
  }

  /** Serves the thawed stack's CDN folder, and returns its address. */
  private String serveCdn() throws IOException {
    cdn = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    cdn.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] file =
                Files.readAllBytes(home.resolve("stack/cdn" + exchange.getRequestURI().getPath()));
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
          }
        });
    cdn.start();
    return "http://127.0.0.1:" + cdn.getAddress().getPort();
  }

  private static String targetOfWriteToMum(Cli cli, int version) {
    return cli.ok(
            "say",
            "write to mum",
            "--screen",
            Cli.sample("v" + version + "/contact.xml"),
            "--app-version",
            version,
            "--json")
        .target();
  }

  @Test
  void aTaughtPhraseKeepsItsUseCountAndStillTaps() throws IOException {
    Cli cli = thaw("home-3");

    Json phrase = cli.ok("phrases", "--json").json().objects("phrases").get(0);

    assertThat(phrase.string("phrase")).isEqualTo("write to mum");
    assertThat(phrase.number("uses")).isOne();
    assertThat(targetOfWriteToMum(cli, 1)).isEqualTo("Compose");
  }

  @Test
  void exportedPhrasesAndSequencesStillImportAndRun() throws IOException {
    Cli cli = thaw("home-3");
    Files.delete(home.resolve("device.db"));

    cli.ok("phrases", "import", home.resolve("phrases.json"));

    assertThat(targetOfWriteToMum(cli, 1)).isEqualTo("Compose");
    assertThat(say(cli, "call Maria on Postbox", 1)).contains("\"Maria Lopez\", \"Call\"");
  }

  @Test
  void aHalfDoneCrawlResumesWhereItStopped() throws IOException {
    Json crawl =
        thaw("home-3")
            .ok("learn", "--recording", Cli.sample("recordings/v1"), "--app-version", 1, "--json")
            .json();

    assertThat(crawl.flag("resumed", false)).isTrue();
    assertThat(crawl.flag("fully_learned", false)).isTrue();
    assertThat(crawl.number("screens")).isEqualTo(8);
    assertThat(crawl.number("pressed")).isEqualTo(19);
    // A crawl from nothing takes 30.
    assertThat(crawl.number("steps")).isLessThan(30);
  }

  @Test
  void aRecordingStillReplays() throws IOException {
    Cli cli = thaw("home-3");
    Path recording = home.resolve("recording");

    assertThat(cli.ok("learn", "--recording", recording, "--json").json().number("screens"))
        .isEqualTo(8);
    assertThat(cli.ok("say", "font size large", "--recording", recording).out())
        .contains("\"Font size\", \"Large\", \"OK\"");
  }

  /** The frozen manifest was signed with the clock a century on, so that it doesn't expire. */
  @Test
  void aManifestVerifiesAndItsSnapshotMigratesAnImportedPhrase() throws IOException {
    Cli cli = thaw("home-3");
    Files.delete(home.resolve("device.db"));
    cli.ok("phrases", "import", home.resolve("phrases.json"));
    String address = serveCdn();

    assertThat(cli.ok("sync", APP, "--cdn", address).out()).contains("snapshot updated");
    cli.ok("pack", "install", "de", "--cdn", address);

    assertThat(targetOfWriteToMum(cli, 2)).isEqualTo("New message");
    assertThat(home.resolve(".ava/core/de-DE")).isNotEmptyDirectory();
    assertThat(pinnedKey()).isEqualTo(SIGNING_KEY);
  }

  @Test
  void aSigningKeyEndorsesItsSuccessorAndADeviceFollows() throws IOException {
    Cli cli = thaw("home-3");
    assertThat(cli.ok("key", "--json").json().string("key")).isEqualTo(SIGNING_KEY);

    String successor = cli.ok("key", "--rotate", "--json").json().string("key");
    cli.ok("sync", APP, "--cdn", serveCdn());

    assertThat(pinnedKey()).isEqualTo(successor).isNotEqualTo(SIGNING_KEY);
  }

  private String pinnedKey() throws IOException {
    return Json.parse(Files.readString(home.resolve("trust.json"))).string("current");
  }

  @Test
  void aDeviceDatabaseOfVersion5KeepsItsSequencesAndItsGraph() throws IOException {
    Cli cli = thaw("home-2");
    Files.delete(home.resolve("snapshots/org.sayso.postbox.db"));

    assertThat(say(cli, "call Maria on Postbox", 1)).contains("\"Maria Lopez\", \"Call\"");
    assertThat(say(cli, "turn on dark theme", 1)).startsWith("Turned on");
  }

  @Test
  void theUpgradeErasesSecretsAndGivesEachPhraseItsOwner() throws IOException {
    Cli cli = thaw("home-4");
    List<String> secrets =
        List.of(
            "marmalade", "905 112", "5500 0055", "own business", "660241", "6011 0009", "walnut");
    assertThat(Files.readString(home.resolve("device.db"), ISO_8859_1)).contains(secrets);

    assertThat(cli.ok("phrases").err()).contains("\"the spare card\" typed a secret");
    assertThat(Files.readString(home.resolve("assistant.db"), ISO_8859_1))
        .contains("add a card")
        .doesNotContain(secrets);

    assertThat(sayOn(cli, "pay for the pipes", "plumber")).startsWith("Tapped");
    assertThat(sayOn(cli, "pay for the pipes", "nobody")).contains("(Nobody)?");
    assertThat(sayOn(cli, "drop the giro", "cards-later")).contains("Tapped", "node 13");
    assertThat(sayOn(cli, "drop the long one", "cards-later")).contains("Tapped", "node 16");
    assertThat(sayOn(cli, "my memo", "add")).contains("Tapped", "node 5");
    assertThat(sayOn(cli, "shut it", "vault")).startsWith("Tapped");
    assertThat(cli.run("say", "the spare card", "--recording", home.resolve("app")).out())
        .contains("can't")
        .doesNotContain("Keep");

    try (Stream<Path> files = Files.list(home)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1)).as("%s", file).doesNotContain(secrets);
      }
    }
    try (Sql sql = new JdbcOpener().open(home.resolve("device.db"))) {
      assertThat(sql.queryStrings("PRAGMA foreign_key_check")).isEmpty();
      assertThat(sql.queryStrings("SELECT text FROM clickable_elements")).contains("Settle up");
      assertThat(sql.queryStrings("SELECT control FROM edges")).contains("vault", "#add");
    }
  }

  private String sayOn(Cli cli, String words, String screen) {
    return cli.run("say", words, "--screen", home.resolve("app/screens/" + screen + ".xml")).out();
  }

  @Test
  void aSnapshotWithAGraphStillGivesRoutes() throws IOException {
    Cli cli = thaw("home-2");
    Files.delete(home.resolve("device.db"));

    assertThat(say(cli, "font size large", 2)).contains("\"Large\", \"OK\"");
  }

  private static String say(Cli cli, String words, int version) {
    return cli.ok(
            "say",
            words,
            "--recording",
            Cli.sample("recordings/v" + version),
            "--app-version",
            version)
        .out();
  }

  @Test
  void theAssistantsRecordsKeepTheirReminder() throws IOException {
    Cli cli = thaw("home-2");

    // Still to come or long missed, depending on the day, and told either way.
    Cli.Run run =
        cli.runWithInput(
            "list my reminders\n", "listen", "--text", "--screen", Cli.sample("v1/inbox.xml"));

    assertThat(run.out()).contains("water the ferns");
  }

  @Test
  void aPackStillGivesItsCommandsAndIntents() throws IOException {
    Cli cli = thaw("home-2");
    Path installed = Files.createDirectories(home.resolve(".ava/core/de-DE"));
    byte[] archive = Files.readAllBytes(home.resolve("de-DE-v1.0.0.avapack"));
    for (Map.Entry<String, byte[]> file : PackArchive.read(archive, "de-DE").entrySet()) {
      Files.write(installed.resolve(file.getKey()), file.getValue());
    }
    cli.ok("pack", "use", "de");

    assertThat(
            cli.ok("say", "tippe auf Search", "--screen", Cli.sample("v1/inbox.xml"), "--json")
                .target())
        .isEqualTo("Search");
    assertThat(
            cli.ok("intent", "stell bitte einen Timer auf sieben Minuten", "--json")
                .json()
                .object("slots")
                .number("seconds"))
        .isEqualTo(420);
  }

  @Test
  void aWikiIndexStillAnswersWithoutItsPages() throws IOException {
    thaw("home-2");

    try (var wiki = WikiSearcher.open(home.resolve("wiki-index"), OnnxEncoder.shared())) {
      assertThat(wiki.size().pages()).isEqualTo(2);
      assertThat(wiki.ask("what is the kettle descaled with", Subject.NONE).text())
          .contains("citric acid");
      assertThat(wiki.ask("what's the warranty on the drill", Subject.NONE).text())
          .contains("2029");
    }
  }

  @Test
  void sharingOfVersion2KeepsItsChoicesItsEnrolmentAndTheOutlinesInItsQueue() throws IOException {
    Cli cli = thaw("home-3");
    List<String> guessable;
    try (Sql sql = new JdbcOpener().open(home.resolve("sharing.db"))) {
      guessable =
          sql.queryStrings(
              "SELECT mark FROM marks UNION SELECT id FROM outbox UNION SELECT salt FROM apps");
    }

    Json status = cli.ok("share", "--json").json();

    assertThat(Files.readString(home.resolve("sharing.db"), ISO_8859_1)).doesNotContain(guessable);

    assertThat(status.strings("packages")).containsExactly(APP);
    assertThat(status.strings("names")).containsExactly(APP);
    try (var sharing = new Sharing(home, new JdbcOpener(), Clock.systemUTC())) {
      List<Sighting> queued = new ArrayList<>();
      sharing.outbox().send(queued::addAll);
      assertThat(queued).hasSize(1);
      assertThat(Sightings.digestsIn(queued.get(0).getOutline())).isEmpty();
      assertThat(queued.get(0).getOutline().getPackageName()).isEqualTo(APP);
      assertThat(queued.get(0).getOutline().getNodesList())
          .anyMatch(node -> node.getResourceId().endsWith("search"));
      assertThat(sharing.enrolment())
          .contains(
              new Enrolment(
                  "https://ingest.example.org", "https://cdn.example.org", "a-test-token"));
    }
  }

  @ParameterizedTest
  @CsvSource({"device.db, 4, phrases", "sharing.db, 1, share"})
  void aDatabaseOfAnUnreleasedVersionIsRefusedAndLeftUntouched(
      String name, int version, String command) throws IOException {
    Cli cli = thaw("home-3");
    Path file = home.resolve(name);
    try (Sql sql = new JdbcOpener().open(file)) {
      sql.execute("PRAGMA user_version = " + version);
    }
    byte[] before = Files.readAllBytes(file);

    Cli.Run run = cli.run(command);

    assertThat(run.exit()).isNotZero();
    assertThat(run.err()).contains(name + ": schema " + version + " was never released");
    assertThat(file).hasBinaryContent(before);
  }
}
