package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.pack.PackArchive;
import org.sayso.lexicon.packs.BuiltPack;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/** {@code pack}, against a CDN that serves real packs and, at times, bad ones. */
class PackCommandsTest {
  private static final Map<String, byte[]> PACKS = new HashMap<>();
  private static final String EMPTY_AVA = "{\"i\": []}";

  @TempDir Path folder;
  private Cli cli;
  private HttpServer server;
  private Publisher publisher;

  @BeforeAll
  static void build() {
    Stream.of("de-DE", "ja-JP", "ar-SA")
        .forEach(
            locale -> PACKS.put(locale, BuiltPack.from(Path.of("../ava-packs", locale)).archive()));
  }

  @BeforeEach
  void serve() throws IOException {
    cli = new Cli(folder.resolve("home"));
    publisher =
        new Publisher(
            new CdnFolder(folder.resolve("cdn")),
            new SigningKeys(folder.resolve("key")),
            Clock.systemUTC());
    publisher.maintain();
    publisher.publishPacks(PACKS);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] file =
                Files.readAllBytes(folder.resolve("cdn" + exchange.getRequestURI().getPath()));
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
          }
        });
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private Cli.Run online(String... args) {
    return cli.run(
        Stream.concat(
                Stream.of(args), Stream.of("--cdn", "127.0.0.1:" + server.getAddress().getPort()))
            .toArray());
  }

  private Cli.Run say(String words, String label) throws IOException {
    Path screen =
        Files.writeString(
            folder.resolve("screen.xml"),
            """
            <hierarchy><node package="org.example.mail" class="android.widget.FrameLayout" bounds="[0,0][900,900]">
            <node class="android.widget.Button" text="Postbox" clickable="true" bounds="[0,0][900,90]"/>
            <node class="android.widget.Button" text="%s" clickable="true" bounds="[0,90][900,180]"/>
            </node></hierarchy>"""
                .formatted(label));
    return cli.run("say", words, "--screen", screen, "--json");
  }

  private Map<Path, String> installedFiles() throws IOException {
    Map<Path, String> hashes = new TreeMap<>();
    try (Stream<Path> all = Files.walk(cli.home().resolve(".ava"))) {
      for (Path path : all.toList()) {
        hashes.put(path, Files.isDirectory(path) ? "" : Bytes.sha256(Files.readAllBytes(path)));
      }
    }
    return hashes;
  }

  private static byte[] zip(String name, String content) {
    return PackArchive.write(
        new TreeMap<>(Map.of("a.ava", EMPTY_AVA.getBytes(UTF_8), name, content.getBytes(UTF_8))));
  }

  @ParameterizedTest
  @CsvSource({
    "de-DE, tippe auf Einstellungen, Einstellungen, zeige Nummern",
    "ja, 設定をタップ, 設定, 番号を表示",
    "ar_EG, اضغط على الاعدادات, الإعدادات, أظهر الأرقام"
  })
  void anInstalledLanguageWorksOffline(String code, String tap, String label, String showNumbers)
      throws IOException {
    assertThat(online("pack", "install", code).err()).contains("100%");
    server.stop(0);
    assertThat(say(showNumbers, label).exit()).isEqualTo(1);
    cli.ok("pack", "use", code);
    assertThat(say(tap, label).target()).isEqualTo(label);
    assertThat(say(showNumbers, label).json().string("outcome")).isEqualTo("done");
    cli.ok("pack", "install", code, "EN");
  }

  @Test
  void listsInstallsUpdatesAndRemoves() throws IOException {
    assertThat(cli.ok("pack", "list").out()).contains("en-US").doesNotContain("de-DE");
    assertThat(online("pack", "install", "de", "en-US").exit()).isZero();
    assertThat(online("pack", "install", "de").out()).contains("already");
    cli.ok("pack", "use", "de");
    Json copy = TextFiles.parse(cli.home().resolve(".ava/core/manifest.json"), Json::parse);
    assertThat(copy.strings("installed")).containsExactly("de-DE", "en-US");
    assertThat(copy.string("active")).isEqualTo("de-DE");

    publisher.publishPacks(
        Map.of(
            "de-DE",
            zip(
                "screen-control.ava",
                "{\"i\": [{\"id\": \"command.tap\", \"c\": \"stupse {target}\"}, {\"id\": \"command.from_the_future\", \"c\": \"x\"}]}")));
    assertThat(online("pack", "list").out())
        .containsPattern("de-DE.*in use.*update")
        .containsPattern("ja-JP.* KB");
    assertThat(online("pack", "install", "de").exit()).isZero();
    assertThat(say("stupse Hilfe", "Hilfe").target()).isEqualTo("Hilfe");
    assertThat(say("show numbers", "Hilfe").exit()).as("English for what the pack lacks").isZero();

    assertThat(cli.ok("pack", "remove", "DE", "--json").json().string("active")).isEqualTo("en-US");
    assertThat(cli.home().resolve(".ava/core").toFile().list()).containsExactly("manifest.json");
    assertThat(Stream.of("use de", "remove de", "remove en"))
        .allMatch(args -> cli.run((Object[]) ("pack " + args).split(" ")).exit() == 1);
  }

  @Test
  void aDamagedPackGivesWayToEnglishUntilItIsInstalledAgain() throws IOException {
    online("pack", "install", "de");
    cli.ok("pack", "use", "de");
    Files.writeString(cli.home().resolve(".ava/core/de-DE/screen-control.ava"), "{");
    Cli.Run english = say("tap Hilfe", "Hilfe");
    assertThat(english.target()).isEqualTo("Hilfe");
    assertThat(english.err()).contains("screen-control.ava", "English stands in");
    online("pack", "install", "de");
    assertThat(say("tippe auf Hilfe", "Hilfe").err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../outside.ava",
        "/outside.ava",
        "de-DE/../../outside.ava",
        "..\\outside.ava",
        "C:outside.ava",
        ".."
      })
  void aPathOutsideThePacksFolderIsRefused(String path) throws IOException {
    assertRefused(zip(path, EMPTY_AVA), "own folder");
  }

  @Test
  void aPackThatIsTooLargeOrBrokenIsRefused() throws IOException {
    assertRefused(zip("big.ava", " ".repeat(PackArchive.MAX_MEGABYTES << 20)), "past the limit");
    assertRefused(zip("b.ava", "{"), "b.ava");
    assertRefused(zip("intents.model", "x"), "model");
    assertRefused(
        zip("numbers.ava", "{\"i\": [{\"id\": \"number.x\", \"c\": \"x\"}]}"), "malformed");
    assertRefused("no archive".getBytes(UTF_8), "not a ZIP");
  }

  private void assertRefused(byte[] german, String why) throws IOException {
    online("pack", "install", "de");
    Map<Path, String> before = installedFiles();
    publisher.publishPacks(Map.of("de-DE", german));
    Cli.Run run = online("pack", "install", "ar", "de");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains(why);
    assertThat(installedFiles()).isEqualTo(before);
  }

  @Test
  void aTamperedDownloadOrAnUnknownLanguageInstallsNothing() throws IOException {
    byte[] tampered = PACKS.get("ja-JP").clone();
    tampered[100]++;
    Files.write(folder.resolve("cdn/packs/ja-JP-v1.0.0.avapack"), tampered);
    assertThat(online("pack", "install", "de", "ja").err()).contains("SHA-256");
    assertThat(online("pack", "install", "de", "xx").exit()).isEqualTo(1);
    assertThat(cli.home().resolve(".ava/core")).isEmptyDirectory();
  }
}
