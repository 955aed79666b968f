package org.sayso.desktop.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;

/** The DevTools protocol over a pipe: JSON messages, each ended by a zero byte. */
final class DevTools {
  /** The session of the browser itself, as opposed to a tab's. */
  static final String BROWSER = "";

  private static final Gson GSON = new Gson();

  /** Called on the reading thread, so it may send but must not wait for a reply. */
  interface Listener {
    void on(String session, String event, Json details);
  }

  private final OutputStream requests;
  private final AtomicLong lastId = new AtomicLong();
  private final Map<Long, CompletableFuture<Optional<Json>>> waiting = new ConcurrentHashMap<>();
  private volatile boolean ended;

  DevTools(OutputStream requests) {
    this.requests = requests;
  }

  void listen(InputStream replies, Listener listener) {
    var reader = new Thread(() -> readAll(replies, listener), "chromium");
    reader.setDaemon(true);
    reader.start();
  }

  private void readAll(InputStream replies, Listener listener) {
    try (Scanner messages = new Scanner(replies, UTF_8).useDelimiter("\0")) {
      while (messages.hasNext()) {
        Json message = Json.parse(messages.next());
        if (message.has("method")) {
          listener.on(
              message.string("sessionId", BROWSER),
              message.string("method"),
              message.object("params"));
        } else {
          Optional<Json> result =
              message.has("error") ? Optional.empty() : Optional.of(message.object("result"));
          Optional.ofNullable(waiting.get(message.number("id")))
              .ifPresent(reply -> reply.complete(result));
        }
      }
    } finally {
      ended = true;
      stopWaiting();
    }
  }

  /** Sends a request whose reply doesn't matter. */
  void send(String session, String method, Map<String, ?> parameters) {
    write(lastId.incrementAndGet(), session, method, parameters);
  }

  /** The result, or nothing if the request was refused, took too long or was given up. */
  Optional<Json> call(String session, String method, Map<String, ?> parameters, Duration timeout) {
    long id = lastId.incrementAndGet();
    var reply = new CompletableFuture<Optional<Json>>();
    waiting.put(id, reply);
    write(id, session, method, parameters);
    if (ended) {
      stopWaiting();
    }
    Optional<Json> result =
        reply.completeOnTimeout(Optional.empty(), timeout.toMillis(), TimeUnit.MILLISECONDS).join();
    waiting.remove(id);
    if (ended) {
      throw new ServiceException("Chromium has closed");
    }
    return result;
  }

  /** Gives up the calls under way, as a page that has opened a dialog answers none. */
  void stopWaiting() {
    waiting.values().forEach(reply -> reply.complete(Optional.empty()));
  }

  boolean hasEnded() {
    return ended;
  }

  private synchronized void write(
      long id, String session, String method, Map<String, ?> parameters) {
    Map<String, Object> request =
        new HashMap<>(Map.of("id", id, "method", method, "params", parameters));
    if (!session.equals(BROWSER)) {
      request.put("sessionId", session);
    }
    try {
      requests.write((GSON.toJson(request) + '\0').getBytes(UTF_8));
      requests.flush();
    } catch (IOException e) {
      ended = true;
    }
  }
}
