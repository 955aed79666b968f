package org.sayso.desktop.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;

/**
 * Sayso's script inside the page. It runs in an isolated world, where the page's scripts can
 * neither see it nor change what it calls.
 */
final class PageScript {
  private static final String CALL =
      "function(name, ...values) { globalThis.sayso ??= (() => {"
          + Stream.of(
                  "geometry",
                  "listeners",
                  "describe",
                  "destination",
                  "read",
                  "act",
                  "text",
                  "overlay")
              .map(name -> new String(Bytes.ofResource(PageScript.class, name + ".js"), UTF_8))
              .collect(joining())
          + "return {read, aim, openMenuAt, focus, scroll, slide, beginEdit, endEdit, beginAppending,"
          + " inputType, draw, keepListeners, addListeners, isLoaded: () => document.readyState === 'complete'};"
          + "})(); return sayso[name](...values); }";

  private final Tabs tabs;

  PageScript(Tabs tabs) {
    this.tabs = tabs;
  }

  /** A node of the page, as an argument. */
  record Handle(String objectId) {}

  /** What the script's function returned; nothing for null, or if the page didn't answer. */
  Optional<JsonElement> call(String function, Object... values) {
    List<Map<String, Object>> arguments =
        Stream.concat(Stream.of(function), Stream.of(values))
            .map(
                value ->
                    value instanceof Handle node
                        ? Map.<String, Object>of("objectId", node.objectId)
                        : Map.of("value", value))
            .toList();
    return world()
        .flatMap(
            world ->
                tabs.call(
                    "Runtime.callFunctionOn",
                    Map.of(
                        "functionDeclaration",
                        CALL,
                        "executionContextId",
                        world,
                        "arguments",
                        arguments,
                        "returnByValue",
                        true)))
        .filter(reply -> !reply.has("exceptionDetails"))
        .map(reply -> reply.object("result").get("value"))
        .filter(value -> !value.isJsonNull());
  }

  /** The id of the isolated world in the page that is in front now. */
  Optional<Long> world() {
    return tabs.call(
            "Page.createIsolatedWorld", Map.of("frameId", tabs.frame(), "worldName", "sayso"))
        .map(world -> world.number("executionContextId"));
  }
}
