package org.sayso.infra.embedded;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.io.Bytes;
import org.sayso.core.snapshot.Manifest;
import org.sayso.infra.LoopbackServer;
import org.sayso.publisher.CdnStore;

/** Serves the published folder over HTTP, read-only, with ETags. */
public final class CdnServer implements HttpHandler {
  /** No part starts with a dot, which rules out "..", the lock and files still being written. */
  private static final Pattern SERVED_PATH = Pattern.compile("(/[\\w-][\\w.-]{0,250}){1,4}");

  private static final int NO_BODY = -1;

  private final Path root;

  private CdnServer(Path root) {
    this.root = root;
  }

  public static LoopbackServer start(Path root, int port) throws IOException {
    return new LoopbackServer(port, new CdnServer(root));
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      if (!Set.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, NO_BODY);
        return;
      }
      String name = path.equals("/") ? Manifest.FILE_NAME : path.substring(1);
      if (SERVED_PATH.matcher("/" + name).matches() && Files.isRegularFile(root.resolve(name))) {
        send(exchange, name, Files.readAllBytes(root.resolve(name)));
      } else {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, NO_BODY);
      }
    }
  }

  private static void send(HttpExchange exchange, String name, byte[] bytes) throws IOException {

    String tag = '"' + Bytes.sha256(bytes) + '"';
    exchange.getResponseHeaders().set("ETag", tag);
    exchange.getResponseHeaders().set("Content-Type", CdnStore.contentType(name));
    exchange.getResponseHeaders().set("Cache-Control", CdnStore.cacheControl(name));
    String known = exchange.getRequestHeaders().getFirst("If-None-Match");
    if (known != null && known.contains(tag)) {
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_MODIFIED, NO_BODY);
    } else if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.getResponseHeaders().set("Content-Length", Integer.toString(bytes.length));
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, NO_BODY);
    } else {
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
