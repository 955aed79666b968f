package org.sayso.engine.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.snapshot.Manifest;

class CdnTest {
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private Cdn cdn;

  @BeforeEach
  void redirectEverything() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            requests.add(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(302, -1);
          }
        });
    server.start();
    cdn = new Cdn("127.0.0.1:" + server.getAddress().getPort() + "/live");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aRedirectIsNotFollowed() {
    assertThatThrownBy(cdn::manifest).hasMessageContaining("the server answered 302");
    assertThat(requests).containsExactly("/live/manifest.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../file", "%2e%2e/file", "/file", "/lively/file", "file:file"})
  void aFileOutsideTheCdnIsNeverRequested(String url) {
    assertThatThrownBy(() -> cdn.download(new Manifest.Entry(1, url, 1, "", Map.of())))
        .hasMessageContaining("points outside this CDN");
    assertThat(requests).isEmpty();
  }

  @Test
  void portZeroIsNoAddress() {
    assertThatThrownBy(() -> new Cdn("127.0.0.1:0"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("not an address");
  }

  @Test
  void aHostWithALabelTooLongForDnsIsNoAddress() {
    assertThatThrownBy(() -> new Cdn("a".repeat(64) + ".invalid"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("not an address");
  }
}
