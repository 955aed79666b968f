package org.sayso.lexicon.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.snapshot.Manifest;

class PublisherTest {
  @TempDir Path cdn;

  private void publish(String packageName, String content) {
    try {
      new Publisher(new CdnFolder(cdn))
          .publish(List.of(new BuiltSnapshot(packageName, content.getBytes(UTF_8), Map.of(0, 1L))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Manifest manifest() throws IOException {
    return Manifest.parse(Files.readAllBytes(cdn.resolve(Manifest.FILE_NAME)));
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
}
