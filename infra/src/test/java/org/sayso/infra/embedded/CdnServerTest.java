package org.sayso.infra.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.infra.LoopbackServer;

class CdnServerTest {
  @TempDir Path folder;
  private LoopbackServer server;

  @BeforeEach
  void start() throws IOException {
    Path root = Files.createDirectory(folder.resolve("cdn"));
    Files.writeString(root.resolve("manifest.json"), "{}");
    Files.writeString(root.resolve(".lock"), "");
    Files.writeString(folder.resolve("publisher.token"), "secret");
    server = CdnServer.start(root, 0);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private HttpResponse<String> get(String path, String tag) throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(URI.create(server.url() + path))
                .header("If-None-Match", tag)
                .build(),
            HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void answersNotModifiedUntilTheFileChanges() throws Exception {
    String tag = get("/manifest.json", "").headers().firstValue("ETag").orElseThrow();
    assertThat(get("/manifest.json", tag).statusCode()).isEqualTo(304);
    Files.writeString(folder.resolve("cdn/manifest.json"), "[]");
    assertThat(get("/manifest.json", tag).body()).isEqualTo("[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/../publisher.token", "/%2e%2e/publisher.token", "/.lock", "/absent"})
  void servesNothingButPublishedFiles(String path) throws Exception {
    assertThat(get(path, "").statusCode()).isEqualTo(404);
  }
}
