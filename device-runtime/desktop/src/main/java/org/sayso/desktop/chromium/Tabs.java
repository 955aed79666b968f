package org.sayso.desktop.chromium;

import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;

/** Keeps track of the tab in front, which is the newest, and of any dialog that blocks it. */
final class Tabs {
  /** A cold start on a busy machine. */
  private static final Duration START = Duration.ofSeconds(60);

  /** A page that is silent for this long is hung, or waiting for a slow server. */
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private record Tab(String session, String frame) {}

  private final DevTools devTools;
  private final Deque<Tab> open = new ConcurrentLinkedDeque<>();
  private volatile @Nullable Dialog dialog;

  Tabs(Browser browser) {
    devTools = new DevTools(browser.requests());
    devTools.listen(browser.replies(), this::on);
  }

  /** New tabs are held until they are watched, so that none opens a dialog unseen. */
  void attach() {
    devTools.call(
        DevTools.BROWSER,
        "Target.setAutoAttach",
        Map.of(
            "autoAttach", true,
            "waitForDebuggerOnStart", true,
            "flatten", true,
            "filter", List.of(Map.of("type", "page"))),
        START);
    Polling.until(START, () -> !open.isEmpty() || devTools.hasEnded());
    devTools.call(front().session(), "Page.enable", Map.of(), START);
  }

  private void on(String session, String event, Json details) {
    switch (event) {
      case "Target.attachedToTarget" -> {
        var tab =
            new Tab(details.string("sessionId"), details.object("targetInfo").string("targetId"));
        devTools.send(tab.session(), "Page.enable", Map.of());
        devTools.send(tab.session(), "Runtime.runIfWaitingForDebugger", Map.of());
        open.push(tab);
      }
      case "Target.detachedFromTarget" -> {
        open.removeIf(tab -> tab.session().equals(details.string("sessionId")));
        forgetDialogOf(details.string("sessionId"));
        devTools.stopWaiting();
      }
      case "Page.javascriptDialogOpening" -> {
        dialog = new Dialog(session, details);
        devTools.stopWaiting();
      }
      case "Page.javascriptDialogClosed" -> forgetDialogOf(session);
      default -> {}
    }
  }

  private void forgetDialogOf(String session) {
    if (dialog().filter(shown -> shown.session().equals(session)).isPresent()) {
      dialog = null;
    }
  }

  Optional<Dialog> dialog() {
    return Optional.ofNullable(dialog);
  }

  void answer(Dialog answered, boolean accept) {
    devTools.call(
        answered.session(),
        "Page.handleJavaScriptDialog",
        Map.of("accept", accept, "promptText", answered.reply()),
        TIMEOUT);
  }

  /** Calls the tab in front. Nothing comes back if it refuses, is silent or shows a dialog. */
  Optional<Json> call(String method, Map<String, ?> parameters) {
    return dialog != null
        ? Optional.empty()
        : devTools.call(front().session(), method, parameters, TIMEOUT);
  }

  /** The id of the main frame of the tab in front. */
  String frame() {
    return front().frame();
  }

  int count() {
    return open.size();
  }

  private Tab front() {
    Tab tab = open.peek();
    if (tab == null || devTools.hasEnded()) {
      throw new ServiceException("Chromium has closed");
    }
    return tab;
  }
}
