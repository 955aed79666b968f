package org.sayso.infra.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Bytes;
import org.sayso.fleet.picture.Markup;
import org.sayso.fleet.picture.Panel;
import org.sayso.infra.LoopbackServer;

/** Serves the console on loopback. */
public final class ConsoleServer implements HttpHandler {
  static final String STYLE_PATH = "/console.css";
  static final String VETO_PATH = "/veto";

  private static final Logger LOG = Logger.getLogger(ConsoleServer.class.getName());
  private static final int NO_BODY = -1;

  /** Several times the veto's form. */
  private static final int MAX_FORM_BYTES = 4096;

  private final Pipeline pipeline;
  private final PublishedApps publishedApps;
  private final CrossSiteProtection protection = new CrossSiteProtection();
  private final String style;

  private ConsoleServer(Pipeline pipeline) {
    this.pipeline = pipeline;
    publishedApps = new PublishedApps(pipeline);
    style = Panel.STYLE + new String(Bytes.ofResource(ConsoleServer.class, "console.css"), UTF_8);
  }

  public static LoopbackServer start(Pipeline pipeline, int port) throws IOException {
    return new LoopbackServer(port, new ConsoleServer(pipeline));
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      CrossSiteProtection.addHeaders(exchange.getResponseHeaders());
      try {
        CrossSiteProtection.checkRequest(exchange.getRequestHeaders());
        route(exchange);
      } catch (HttpError e) {
        sendError(exchange, e.status(), String.valueOf(e.getMessage()));
      } catch (ServiceException e) {
        sendError(
            exchange,
            HttpURLConnection.HTTP_UNAVAILABLE,
            "Try again later: " + e.getMessage() + ".");
      } catch (RuntimeException e) {
        LOG.log(Level.WARNING, "The console could not answer", e);
        sendError(
            exchange,
            HttpURLConnection.HTTP_INTERNAL_ERROR,
            "The console failed. The stack's log says why.");
      }
    }
  }

  private void route(HttpExchange exchange) throws IOException {
    switch (exchange.getRequestURI().getPath()) {
      case "/" -> {
        allow(exchange, "GET", "HEAD");
        send(
            exchange,
            HttpURLConnection.HTTP_OK,
            "text/html",
            page(Query.parse(exchange.getRequestURI().getRawQuery())));
      }
      case STYLE_PATH -> {
        allow(exchange, "GET", "HEAD");
        send(exchange, HttpURLConnection.HTTP_OK, "text/css", style);
      }
      case VETO_PATH -> {
        allow(exchange, "POST");
        veto(exchange);
      }
      default -> throw HttpError.notFound("There is no such page.");
    }
  }

  private static void allow(HttpExchange exchange, String... methods) {
    if (!List.of(methods).contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", methods));
      throw new HttpError(
          HttpURLConnection.HTTP_BAD_METHOD, "This address doesn't take that method.");
    }
  }

  private String page(Query query) {
    return query.get("app").isEmpty()
        ? new Overview(pipeline, publishedApps).page(query)
        : new AppPage(publishedApps, query).page(protection.formToken());
  }

  private void veto(HttpExchange exchange) throws IOException {
    byte[] body =
        Bytes.readAtMost(exchange.getRequestBody(), MAX_FORM_BYTES)
            .orElseThrow(
                () ->
                    new HttpError(
                        HttpURLConnection.HTTP_ENTITY_TOO_LARGE, "The form is too large."));
    Query form = Query.parse(new String(body, UTF_8));
    protection.checkPost(exchange.getRequestHeaders(), form);
    exchange.getResponseHeaders().set("Location", new AppPage(publishedApps, form).veto().href());
    exchange.sendResponseHeaders(HttpURLConnection.HTTP_SEE_OTHER, NO_BODY);
  }

  private static void sendError(HttpExchange exchange, int status, String message)
      throws IOException {
    send(
        exchange,
        status,
        "text/html",
        Widgets.page(
            "Not shown",
            new Markup(),
            new Markup()
                .add("<h1>Not shown</h1><p>%s<p><a href=\"/\">Back to the overview</a>", message)));
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, NO_BODY);
    } else {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
