package org.sayso.engine.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A stand-in for Home Assistant on loopback, which notes the services that are called. */
final class MockHome implements AutoCloseable {
  static final String TOKEN = "secret-token";

  private static final String STATES =
      """
      [{"entity_id": "light.ceiling", "state": "on", "attributes": {"friendly_name": "Ceiling"}},
       {"entity_id": "light.counter", "state": "on", "attributes": {"friendly_name": "Counter"}},
       {"entity_id": "light.dead", "state": "unavailable", "attributes": {}},
       {"entity_id": "light.all", "state": "on", "attributes": {"entity_id": ["light.sofa"]}},
       {"entity_id": "light.sofa", "state": "on", "attributes": {"friendly_name": "Sofa"}},
       {"entity_id": "light.cot", "state": "on", "attributes": {"friendly_name": "Bedroom cot"}},
       {"entity_id": "light.door", "state": "on", "attributes": {"friendly_name": "Garage door"}},
       {"entity_id": "climate.main", "state": "heat", "attributes":
         {"friendly_name": "Boiler", "temperature": 19.5, "min_temp": 7, "max_temp": 35}},
       {"entity_id": "weather.home", "state": "partlycloudy", "attributes": {"temperature": 3.25}}]""";

  private static final String AREAS =
      """
      light.ceiling Kitchen
      light.counter Kitchen
      light.dead Kitchen
      light.all Kitchen
      light.sofa Lounge
      light.cot Kids bedroom
      light.door
      climate.floor Lounge
      climate.main Lounge""";

  private static final String FORECAST =
      """
      {"changed_states": [], "service_response": {"weather.home": {"forecast": [
        {"datetime": "1970-01-12T11:00:00+00:00", "condition": "sunny", "temperature": 4},
        {"datetime": "1970-01-13T11:00:00+00:00", "condition": "pouring", "temperature": 8}]}}}""";

  final List<String> calls = new CopyOnWriteArrayList<>();
  final List<String> paths = new CopyOnWriteArrayList<>();
  volatile String states = STATES;
  volatile String redirectTo = "";
  volatile boolean admin = true;
  private final HttpServer server;

  MockHome() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void serve(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().toString();
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    paths.add(path);
    if (!redirectTo.isEmpty()) {
      exchange.getResponseHeaders().add("Location", redirectTo + path);
      reply(exchange, 302, "moved");
    } else if (!("Bearer " + TOKEN)
        .equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
      reply(exchange, 401, "401: Unauthorized");
    } else if (path.equals("/api/states")) {
      reply(exchange, 200, states);
    } else if (path.equals("/api/template")) {
      reply(exchange, admin ? 200 : 401, AREAS);
    } else if (path.equals("/api/services/weather/get_forecasts?return_response")) {
      reply(exchange, 200, FORECAST);
    } else {
      calls.add(path.replace("/api/services/", "") + " " + body.replace("\"", ""));
      reply(exchange, 200, "[]");
    }
  }

  private static void reply(HttpExchange exchange, int status, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    try (exchange) {
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
