package org.sayso.publisher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.BadInputException;
import org.sayso.core.fixture.Seaweed;
import org.sayso.core.snapshot.Manifest;

class CdnBucketTest {
  @TempDir static Path data;
  private static Seaweed store;

  @TempDir Path secrets;
  private String prefix;

  @BeforeAll
  static void start() throws Exception {
    store = new Seaweed(data);
  }

  @AfterAll
  static void stop() {
    if (store != null) {
      store.close();
    }
  }

  @BeforeEach
  void takeAFolder(TestInfo test) throws IOException {
    prefix = test.getTestMethod().orElseThrow().getName();
    publisher().maintain();
  }

  private CdnBucket bucket(String secret) {
    return new CdnBucket(
        new BucketAccess(store.endpoint(), "us-east-1", Seaweed.ACCESS_KEY, secret),
        Seaweed.BUCKET,
        prefix);
  }

  private Publisher publisher() {
    return publisher("key", Clock.systemUTC());
  }

  private Publisher publisher(String key, Clock clock) {
    return new Publisher(bucket(Seaweed.SECRET_KEY), new SigningKeys(secrets.resolve(key)), clock);
  }

  private String publish(String app, String content) throws IOException {
    publisher().publish(List.of(new BuiltSnapshot(app, content.getBytes(UTF_8), Map.of())));
    return publisher().snapshots().get(app).url();
  }

  private HttpResponse<String> download(String name) throws Exception {
    URI url = URI.create(String.join("/", store.endpoint(), Seaweed.BUCKET, prefix, name));
    return HttpClient.newHttpClient()
        .send(HttpRequest.newBuilder(url).build(), HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void cachesMayKeepASnapshotForAnHourButMustAskForTheManifest() throws Exception {
    HttpResponse<String> file = download(publish("a.b", "one"));

    assertThat(file.body()).isEqualTo("one");
    assertThat(file.headers().firstValue("Cache-Control"))
        .contains("public, max-age=3600, immutable");
    assertThat(download(Manifest.FILE_NAME).headers().firstValue("Cache-Control"))
        .contains("no-cache");
  }

  @Test
  void publishersWorkingAtOnceLoseNothing() throws Exception {
    assertThat(bucket(Seaweed.SECRET_KEY).honoursConditions()).isTrue();
    List<Callable<String>> work = new ArrayList<>();
    IntStream.range(0, 24).forEach(app -> work.add(() -> publish("app.n" + app, "x")));
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<String> done : threads.invokeAll(work)) {
      done.get();
    }
    threads.shutdown();

    assertThat(publisher().snapshots()).hasSize(24);
  }

  @Test
  void theGracePeriodStartsWhenAFileIsReplaced() throws Exception {
    String old = publish("a.b", "one");
    // The store's times are whole seconds.
    Thread.sleep(2_100);
    Instant replaced = Instant.now();
    String current = publish("a.b", "two");

    publisher(
            "key",
            Clock.fixed(replaced.plus(Publisher.REPLACED_KEPT).minusSeconds(1), ZoneOffset.UTC))
        .maintain();
    assertThat(download(old).body()).isEqualTo("one");

    publisher("key", Clock.offset(Clock.systemUTC(), Publisher.REPLACED_KEPT.plusMinutes(1)))
        .maintain();
    assertThat(download(old).statusCode()).isEqualTo(404);
    assertThat(download(current).body()).isEqualTo("two");
  }

  @Test
  void aMachineWithAMissingOrRetiredKeyLocksNoDeviceOut() throws Exception {
    Files.copy(secrets.resolve("key"), secrets.resolve("retired"));
    publisher().rotateKey();
    String manifest = download(Manifest.FILE_NAME).body();

    for (String key : List.of("retired", "missing")) {
      assertThatThrownBy(publisher(key, Clock.systemUTC())::maintain)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(secrets.resolve(key).toString());
      assertThatThrownBy(publisher(key, Clock.systemUTC())::rotateKey)
          .isInstanceOf(BadInputException.class);
    }
    assertThat(download(Manifest.FILE_NAME).body()).isEqualTo(manifest);
  }

  @Test
  void aWrongSecretIsNotTakenForAnEmptyBucket() {
    assertThatThrownBy(bucket("mistyped")::manifest)
        .isInstanceOf(IOException.class)
        .hasMessageContaining("s3://sayso/")
        .hasMessageNotContaining("mistyped");
  }
}
