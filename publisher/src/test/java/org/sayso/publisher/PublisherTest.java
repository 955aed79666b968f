package org.sayso.publisher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.BadInputException;
import org.sayso.core.snapshot.Manifest;
import org.sayso.core.snapshot.SignedManifest;

class PublisherTest {
  private static final Instant START = Instant.parse("2026-03-01T00:00:00Z");

  @TempDir Path cdn;
  @TempDir Path secrets;

  private Publisher publisher(Duration later) {
    return new Publisher(
        new CdnFolder(cdn),
        new SigningKeys(secrets.resolve("key")),
        Clock.fixed(START.plus(later), ZoneOffset.UTC));
  }

  @BeforeEach
  void makeTheKey() throws IOException {
    publisher(Duration.ZERO).maintain();
  }

  private void publish(String packageName, String content) {
    try {
      publisher(Duration.ZERO)
          .publish(List.of(new BuiltSnapshot(packageName, content.getBytes(UTF_8), Map.of(0, 1L))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Manifest manifest() throws IOException {
    return signed().unverified();
  }

  private SignedManifest signed() throws IOException {
    return SignedManifest.parse(Files.readAllBytes(cdn.resolve(Manifest.FILE_NAME)));
  }

  @Test
  void signsAnewLongBeforeTheManifestExpires() throws IOException {
    SignedManifest first = signed();
    publisher(Duration.ofDays(6)).maintain();
    assertThat(signed().expiry()).isEqualTo(first.expiry());
    publisher(Duration.ofDays(8)).maintain();
    assertThat(signed().verify(first.signer(), 1, START.plus(Duration.ofDays(20))).serial())
        .isEqualTo(2);
  }

  @Test
  void replacedAndWithdrawnSnapshotsAreDeletedAfterAnHour() throws IOException {
    publish("a.b", "one");
    publish("c.d", "kept");
    Path replaced = cdn.resolve(manifest().snapshots().get("a.b").url());
    publish("a.b", "");
    assertThat(manifest().snapshots()).containsOnlyKeys("c.d");
    publisher(Duration.ofMinutes(59)).maintain();
    assertThat(replaced).exists();
    publisher(Duration.ofMinutes(61)).maintain();
    assertThat(replaced).doesNotExist();
    assertThat(cdn.resolve(manifest().snapshots().get("c.d").url())).hasContent("kept");
  }

  @Test
  void packsStayInTheManifestWhenASnapshotIsPublished() throws IOException {
    List<String> packs = List.of("{\"l\":\"es-ES\",\"sz\":1}");
    Files.write(
        cdn.resolve(Manifest.FILE_NAME),
        new SigningKeys(secrets.resolve("key"))
            .sign(new Manifest(1, new TreeMap<>(), packs), START));
    publish("a.b", "one");
    assertThat(manifest().packs()).isEqualTo(packs);
  }

  @Test
  void theVersionGrowsOnlyWhenSomethingChanged() throws IOException {
    publish("a.b", "one");
    Manifest first = manifest();
    publish("a.b", "one");
    assertThat(manifest()).isEqualTo(first);

    publish("a.b", "two");
    assertThat(manifest().serial()).isEqualTo(first.serial() + 1);
    assertThat(cdn.resolve(manifest().snapshots().get("a.b").url())).hasContent("two");
    assertThat(cdn.resolve(first.snapshots().get("a.b").url())).hasContent("one");
  }

  @Test
  void aSnapshotThatComesBackNeverTakesAFileThatIsDueToBeCleared() throws IOException {
    publish("a.b", "one");
    String first = manifest().snapshots().get("a.b").url();
    publish("a.b", "two");
    publish("a.b", "one");

    String again = manifest().snapshots().get("a.b").url();
    assertThat(again).isNotEqualTo(first);
    assertThat(cdn.resolve(again)).hasContent("one");
  }

  @Test
  void aBatchLeavesWhatTheStreamPublishedMeanwhileUnlessThatIsBehind() throws IOException {
    Stream.of("a.quiet", "a.busy", "a.behind", "a.withdrawn").forEach(app -> publish(app, "old"));
    Map<String, Manifest.Entry> atStart = publisher(Duration.ZERO).snapshots();
    Stream.of("a.busy", "a.behind", "a.added").forEach(app -> publish(app, "stream"));
    publish("a.withdrawn", "");

    publisher(Duration.ZERO)
        .publishUnlessOvertaken(
            Stream.of("a.quiet", "a.busy", "a.behind", "a.withdrawn", "a.added")
                .map(
                    app ->
                        new BuiltSnapshot(
                            app,
                            "batch".getBytes(UTF_8),
                            Map.of(0, app.equals("a.behind") ? 2L : 1L)))
                .toList(),
            atStart);

    Map<String, Manifest.Entry> now = manifest().snapshots();
    assertThat(now).doesNotContainKey("a.withdrawn");
    Map.of("a.quiet", "batch", "a.busy", "stream", "a.behind", "batch", "a.added", "stream")
        .forEach(
            (app, content) ->
                assertThat(cdn.resolve(now.get(app).url())).as(app).hasContent(content));
  }

  @Test
  void publishersWorkingAtOnceLoseNothing() throws IOException {
    IntStream.range(0, 16)
        .mapToObj(
            i ->
                CompletableFuture.runAsync(
                    () -> publish("app.n" + i, "x"), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(manifest().snapshots()).hasSize(16);
  }

  @Test
  void whatSomeoneElseWroteIntoASharedStoreIsNeverSigned() throws IOException {
    publish("a.b", "one");
    Path file = cdn.resolve(Manifest.FILE_NAME);
    String url = manifest().snapshots().get("a.b").url();
    String forged = Files.readString(file).replace(url, "planted");
    Files.writeString(file, forged);
    var shared =
        new Publisher(
            CdnFolder.shared(cdn), new SigningKeys(secrets.resolve("key")), Clock.systemUTC());
    byte[] same = "one".getBytes(UTF_8);

    assertThatThrownBy(shared::maintain).hasMessageContaining("changed after it was signed");
    assertThatThrownBy(shared::rotateKey).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> shared.publish(List.of(new BuiltSnapshot("a.b", same, Map.of()))))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> shared.publishPacks(Map.of("de-DE", same)))
        .isInstanceOf(BadInputException.class);

    assertThat(Files.readString(file)).isEqualTo(forged);
    assertThat(cdn.resolve("planted")).doesNotExist();
  }

  @Test
  void whatALostManifestNamedIsKeptForAnHourAfterTheLossIsNoticed() throws IOException {
    publish("a.b", "one");
    Path file = cdn.resolve(manifest().snapshots().get("a.b").url());
    Files.setLastModifiedTime(file, FileTime.from(START));
    Files.delete(cdn.resolve(Manifest.FILE_NAME));
    Duration noticed = Duration.ofDays(1);
    publisher(noticed).maintain();
    publisher(noticed.plusMinutes(59)).maintain();
    assertThat(file).exists();
    publisher(noticed.plusMinutes(61)).maintain();
    assertThat(file).doesNotExist();
  }
}
