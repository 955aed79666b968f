package org.sayso.desktop.chromium;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sayso.core.io.Json;

/**
 * Tells the script which elements the page listens to for clicks. Chromium's own accessibility tree
 * counts those as clickable too.
 */
final class ClickListeners {
  private static final Set<String> EVENTS = Set.of("click", "mousedown", "mouseup", "pointerup");

  /** Each new one costs a call to the browser. */
  private static final int MAX_LISTENERS = 1000;

  private static final String OBJECT_GROUP = "listeners";

  private final Tabs tabs;
  private final PageScript page;

  ClickListeners(Tabs tabs, PageScript page) {
    this.tabs = tabs;
    this.page = page;
  }

  void update() {
    page.world().ifPresent(this::update);
    tabs.call("Runtime.releaseObjectGroup", Map.of("objectGroup", OBJECT_GROUP));
  }

  private void update(long world) {
    List<Long> ids = new ArrayList<>();
    List<Object> arguments = new ArrayList<>(List.of(ids));
    List<Long> fresh =
        page.call("keepListeners", listeningNodes())
            .map(reply -> Json.parse(reply.toString()).numbers("ids"))
            .orElse(List.of());
    for (long id : fresh) {
      tabs.call(
              "DOM.resolveNode",
              Map.of("backendNodeId", id, "executionContextId", world, "objectGroup", OBJECT_GROUP))
          .map(reply -> reply.object("object"))
          .filter(node -> node.has("objectId"))
          .ifPresent(
              node -> {
                ids.add(id);
                arguments.add(new PageScript.Handle(node.string("objectId")));
              });
    }
    if (!ids.isEmpty()) {
      page.call("addListeners", arguments.toArray());
    }
  }

  /** Asks in the page's own world. Asked in the isolated one, Chromium's renderer soon crashes. */
  private List<Long> listeningNodes() {
    String document =
        tabs.call("Runtime.evaluate", Map.of("expression", "document"))
            .map(reply -> reply.object("result").string("objectId", ""))
            .orElse("");
    Optional<Json> found =
        tabs.call(
            "DOMDebugger.getEventListeners",
            Map.of("objectId", document, "depth", -1, "pierce", true));
    tabs.call("Runtime.releaseObject", Map.of("objectId", document));
    return found.stream()
        .flatMap(reply -> reply.objects("listeners").stream())
        .filter(
            listener -> EVENTS.contains(listener.string("type")) && listener.has("backendNodeId"))
        .map(listener -> listener.number("backendNodeId"))
        .distinct()
        .limit(MAX_LISTENERS)
        .toList();
  }
}
