package org.sayso.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.wire.Scrapes;
import org.sayso.engine.sync.Cdn;
import org.sayso.engine.sync.PinnedKey;
import org.sayso.engine.sync.TrustedCdn;
import org.sayso.fleet.AppSnapshot;
import org.sayso.fleet.Evidence;
import org.sayso.proto.Scrape;
import org.sayso.publisher.BuiltSnapshot;
import org.sayso.publisher.CdnFolder;
import org.sayso.publisher.Publisher;
import org.sayso.publisher.SigningKeys;

/** {@code sync} against a CDN that has turned hostile since the device's last good snapshot. */
class ForgedDownloadsTest {
  private interface Answer {
    void send(HttpExchange exchange, byte[] file) throws IOException;
  }

  @TempDir Path folder;
  private Cli cli;
  private HttpServer server;
  private final Map<String, Answer> tampered = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private byte[] firstManifest;
  private byte[] lastGood;

  @BeforeEach
  void syncOnceAndPublishAnUpdate() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            String name = exchange.getRequestURI().getPath().substring(1);
            requests.add(name);
            tampered
                .getOrDefault(name.substring(name.lastIndexOf('.')), ForgedDownloadsTest::whole)
                .send(exchange, Files.readAllBytes(folder.resolve("cdn").resolve(name)));
          }
        });
    server.start();
    cli = new Cli(folder.resolve("home"));
    publisher("key", Duration.ZERO).maintain();
    firstManifest = Files.readAllBytes(manifest());
    publish(publisher("key", Duration.ZERO), snapshot("Send"));
    assertThat(sync("--key", new SigningKeys(folder.resolve("key")).fingerprint()).exit()).isZero();
    lastGood = inUse();
    publish(publisher("key", Duration.ZERO), snapshot("Post"));
  }

  @Test
  void anHonestUpdateNamesThePhrasesThatFoundNoHome() throws IOException {
    String dump =
        """
      <hierarchy><node package="org.example.mail" class="android.widget.FrameLayout" bounds="[0,0][900,900]">
      <node class="android.widget.Button" text="Search" clickable="true" bounds="[0,0][900,90]"/>
      %s</node></hierarchy>""";
    String print =
        "<node class='android.widget.Button' text='Print' clickable='true' bounds='[0,90][900,180]'/>";
    Path old = Files.writeString(folder.resolve("old.xml"), dump.formatted(print));
    Path now = Files.writeString(folder.resolve("new.xml"), dump.formatted(""));
    cli.ok("teach", "on paper", "--label", "Print", "--screen", old, "--app-version", 1);
    cli.ok("teach", "look it up", "--label", "Search", "--screen", old, "--app-version", 1);
    cli.ok("scrape", "--screen", now, "--app-version", 2);
    List<Scrape> scrapes =
        Stream.of(ScreenFiles.read(old, 1), ScreenFiles.read(now, 2)).map(Scrapes::encode).toList();
    publish(
        publisher("key", Duration.ZERO),
        AppSnapshot.build(new Evidence(Sketch.APP, scrapes, List.of(), Set.of()), 5).orElseThrow());

    assertThat(sync().out()).contains("\"on paper\" found no home").doesNotContain("look it up");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private static void whole(HttpExchange exchange, byte[] file) throws IOException {
    exchange.sendResponseHeaders(200, file.length);
    exchange.getResponseBody().write(file);
  }

  private Path manifest() {
    return folder.resolve("cdn/manifest.json");
  }

  private Publisher publisher(String key, Duration ago) {
    return new Publisher(
        new CdnFolder(folder.resolve("cdn")),
        new SigningKeys(folder.resolve(key)),
        Clock.offset(Clock.systemUTC(), ago.negated()));
  }

  private static byte[] snapshot(String label) {
    return AppSnapshot.build(
            new Evidence(
                Sketch.APP, List.of(Scrapes.encode(screen(button(label)))), List.of(), Set.of()),
            5)
        .orElseThrow();
  }

  private static void publish(Publisher publisher, byte[] snapshot) throws IOException {
    publisher.publish(List.of(new BuiltSnapshot(Sketch.APP, snapshot, Map.of())));
  }

  private Cli.Run sync(String... more) {
    return cli.run(
        Stream.concat(
                Stream.of(
                    "sync", Sketch.APP, "--cdn", "127.0.0.1:" + server.getAddress().getPort()),
                Stream.of(more))
            .toArray());
  }

  private byte[] inUse() throws IOException {
    return Files.readAllBytes(cli.home().resolve("snapshots/" + Sketch.APP + ".db"));
  }

  private void assertRefused(String reason) throws IOException {
    Cli.Run run = sync();
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).hasLineCount(1).contains(reason);
    assertThat(inUse()).isEqualTo(lastGood);
  }

  @Test
  void anHonestUpdateIsTakenAndFetchedOnlyOnce() throws IOException {
    assertThat(sync().exit()).isZero();
    assertThat(inUse()).isNotEqualTo(lastGood);
    requests.clear();
    sync();
    assertThat(requests).containsExactly("manifest.json");
  }

  @Test
  void aChangedSnapshot() throws IOException {
    tampered.put(
        ".gz",
        (exchange, file) -> {
          file[40] ^= 1;
          whole(exchange, file);
        });
    assertRefused("SHA-256");
  }

  @Test
  void aChangedManifest() throws IOException {
    Files.writeString(
        manifest(), Files.readString(manifest()).replace("\"v\":\"1.0.", "\"v\":\"1.0.9"));
    assertRefused("changed after it was signed");
    Files.writeString(
        manifest(), Files.readString(manifest()).replaceAll(",\"sig\":\"[^\"]*\"", ""));
    assertRefused("no signature");
  }

  @Test
  void anOlderManifest() throws IOException {
    Files.write(manifest(), firstManifest);
    assertRefused("older than");
  }

  private TrustedCdn cdnWithAClockOffBy(Duration error) {
    return new TrustedCdn(
        new Cdn("127.0.0.1:" + server.getAddress().getPort()),
        new PinnedKey(cli.home(), Clock.offset(Clock.systemUTC(), error)));
  }

  @Test
  void aClockThatIsFarOffIsNamedAndCostsNothing() throws IOException {
    assertThatThrownBy(cdnWithAClockOffBy(Duration.ofDays(400))::verifiedManifest)
        .hasMessageStartingWith("this device's clock says")
        .hasMessageContaining("set the device's date and time");
    assertThat(inUse()).isEqualTo(lastGood);

    TrustedCdn behind = cdnWithAClockOffBy(Duration.ofDays(-4_000));
    assertThat(behind.verifiedManifest().snapshots()).containsKey(Sketch.APP);
    assertThat(behind.wrongClock()).isPresent();

    assertThat(sync().err()).isEmpty();
    assertThat(inUse()).isNotEqualTo(lastGood);
  }

  @Test
  void anExpiredManifestStopsUpdatesButNotCommands() throws IOException {
    publish(publisher("key", Duration.ofDays(15)), snapshot("Submit"));
    assertRefused("expired");
    cli.ok("say", "search", "--screen", Cli.sample("v1/inbox.xml"));
  }

  @Test
  void aWrongKey() throws IOException {
    publisher("another key", Duration.ZERO).maintain();
    assertRefused("not signed with the pinned key");
  }

  @Test
  void aWrongKeyThatClaimsToFollowThePinnedOne() throws IOException {
    publisher("another key", Duration.ZERO).maintain();
    JsonObject forged =
        JsonParser.parseString(Files.readString(folder.resolve("another key"))).getAsJsonObject();
    JsonArray keys =
        JsonParser.parseString(new String(firstManifest, UTF_8))
            .getAsJsonObject()
            .getAsJsonArray("keys");
    keys.addAll(forged.getAsJsonArray("keys"));
    forged.add("keys", keys);
    Files.writeString(folder.resolve("another key"), forged.toString());
    publish(publisher("another key", Duration.ZERO), snapshot("Submit"));
    assertRefused("not signed with the pinned key");
  }

  @Test
  void aRotatedKeyIsFollowedAndTheOldOneRefused() throws IOException {
    Files.copy(folder.resolve("key"), folder.resolve("stolen"));
    publisher("key", Duration.ZERO).rotateKey();
    publisher("key", Duration.ZERO).rotateKey();
    assertThat(sync().exit()).isZero();
    lastGood = inUse();
    publish(publisher("stolen", Duration.ZERO), snapshot("Submit"));
    assertRefused("not signed with the pinned key");
  }

  @ParameterizedTest
  @ValueSource(strings = {".json", ".gz"})
  void anEndlessDownload(String kind) throws IOException {
    tampered.put(
        kind,
        (exchange, file) -> {
          exchange.sendResponseHeaders(200, 0);
          while (true) {
            exchange.getResponseBody().write(file);
          }
        });
    assertRefused("longer than");
  }

  @ParameterizedTest
  @ValueSource(strings = {".json", ".gz"})
  void aCutConnection(String kind) throws IOException {
    tampered.put(
        kind,
        (exchange, file) -> {
          exchange.sendResponseHeaders(200, file.length);
          exchange.getResponseBody().write(file, 0, file.length / 2);
          exchange.getResponseBody().flush();
          throw new IOException("the line goes dead");
        });
    assertRefused("cut short");
  }

  @Test
  void aSignedSnapshotOfANewerFormatOrAnotherSchema() throws IOException {
    byte[] database = Bytes.gunzip(snapshot("Submit"), 1 << 20).orElseThrow();
    byte[] newer = database.clone();
    // The last byte of user_version in SQLite's header.
    newer[63]++;
    publish(publisher("key", Duration.ZERO), Bytes.gzip(newer));
    assertRefused("update Sayso");

    publish(
        publisher("key", Duration.ZERO),
        Bytes.gzip(
            new String(database, ISO_8859_1)
                .replace("stability", "stabilitx")
                .getBytes(ISO_8859_1)));
    assertRefused("unusable");
  }
}
