package org.sayso.desktop.chromium;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Destination;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.UnsupportedActionException;

/** A page in a Chromium that this driver starts and ends. */
public final class ChromiumDriver implements Driver {
  private static final Pattern URL = Pattern.compile("(?i)(https?|file)://\\S.*");

  /** After this, a page that is still fetching pictures is used as it is. */
  private static final Duration LOAD = Duration.ofSeconds(15);

  /** A read fails when it meets the moment between two documents. */
  private static final Duration BETWEEN_DOCUMENTS = Duration.ofSeconds(1);

  /** Pages often send a change to their server a second after it is made. */
  private static final Duration LAST_SAVE = Duration.ofSeconds(2);

  /**
   * How to run the browser.
   *
   * @param profile the folder that keeps logins
   * @param headless without a window, even if there is a display
   */
  public record Settings(
      Path profile, boolean headless, long versionCode, Map<String, String> environment) {}

  private final String start;
  private final long versionCode;
  private final Browser browser;
  private final Tabs tabs;
  private final PageScript page;
  private final ClickListeners listeners;
  private final Input input;

  private Screen screen;
  private String screenJson = "";
  private List<Destination> destinations = List.of();
  private String token = "";
  private String frame = "";
  private long lastActionNanos = System.nanoTime() - LAST_SAVE.toNanos();
  private @Nullable Dialog dialogOnScreen;

  /** Opens a URL, or the path of a file. */
  public ChromiumDriver(String address, Settings settings) {
    start = url(address);
    versionCode = settings.versionCode();
    screen = PageScreens.blank(PageScreens.packageName(""), versionCode);
    browser = new Browser(settings.profile(), settings.headless(), settings.environment());
    tabs = new Tabs(browser);
    page = new PageScript(tabs);
    listeners = new ClickListeners(tabs, page);
    input = new Input(tabs);
    try {
      attach(settings.profile());
      load();
    } catch (RuntimeException e) {
      browser.close();
      throw e;
    }
  }

  private static String url(String address) {
    if (URL.matcher(address).matches()) {
      return address;
    }
    if (!Files.isRegularFile(Path.of(address))) {
      throw new BadInputException(address + ": neither a file nor an http, https or file URL");
    }
    return Path.of(address).toAbsolutePath().toUri().toString();
  }

  private void attach(Path profile) {
    try {
      tabs.attach();
    } catch (ServiceException e) {
      throw new ServiceException("Chromium didn't start; see " + profile.resolve(Browser.LOG), e);
    }
  }

  private void load() {
    Optional<Json> navigation = tabs.call("Page.navigate", Map.of("url", start));
    String error =
        navigation
            .map(reply -> reply.string("errorText", ""))
            .orElse(tabs.dialog().isPresent() ? "" : "no answer");
    if (!error.isEmpty()) {
      throw new ServiceException(start + ": can't be opened (" + error + ")");
    }
    awaitLoad();
  }

  private void awaitLoad() {
    Polling.until(
        LOAD,
        () ->
            tabs.dialog().isPresent()
                || page.call("isLoaded").filter(JsonElement::getAsBoolean).isPresent());
    // Or "go back" would lead to the blank page that the browser started on.
    tabs.call("Page.resetNavigationHistory", Map.of());
  }

  /** A page that doesn't answer reads as blank, so that the user can still go back or home. */
  @Override
  public Screen read() {
    token = UUID.randomUUID().toString();
    var json = new AtomicReference<>("");
    Polling.until(
        BETWEEN_DOCUMENTS,
        () -> {
          frame = tabs.frame();
          listeners.update();
          page.call("read", token, Screen.MAX_NODES, Screen.MAX_DEPTH - 1)
              .ifPresent(value -> json.set(value.getAsString()));
          return !"".equals(json.get()) || tabs.dialog().isPresent();
        });
    dialogOnScreen = tabs.dialog().orElse(null);
    String now = dialogOnScreen == null ? requireNonNull(json.get()) : "";
    if (dialogOnScreen != null) {
      screen = dialogOnScreen.screen(screen.packageName(), versionCode);
    } else if (now.isEmpty()) {
      screen = PageScreens.blank(screen.packageName(), versionCode);
    } else if (!now.equals(screenJson)) {
      Json described = Json.parse(now);
      screen = PageScreens.screen(described, versionCode);
      destinations = PageScreens.destinations(described);
    }
    screenJson = now;
    return screen;
  }

  @Override
  public Destination destinationOf(Node control) {
    return screenJson.isEmpty() ? Destination.UNKNOWN : destinations.get(control.position());
  }

  @Override
  public InputType inputTypeOf(Node field) {
    return screenJson.isEmpty()
        ? InputType.UNKNOWN
        : new NodeActions(page, input, token).inputTypeOf(field);
  }

  /** A page's question is dismissed, but for whether to leave it, which is the point. */
  @Override
  public void relaunch(String packageName) {
    tabs.dialog().ifPresent(dialog -> tabs.answer(dialog, false));
    // An address that differs only after the # loads nothing, and then has no loader.
    if (tabs.call("Page.navigate", Map.of("url", start))
        .filter(reply -> !reply.has("loaderId"))
        .isPresent()) {
      tabs.call("Page.reload", Map.of());
    }
    tabs.dialog().filter(Dialog::asksToLeave).ifPresent(dialog -> tabs.answer(dialog, true));
    awaitLoad();
  }

  @Override
  public void perform(Action action) {
    Dialog dialog = tabs.dialog().orElse(null);
    if (dialog != dialogOnScreen || !tabs.frame().equals(frame) || isStale(action)) {
      throw NodeActions.pageChanged();
    }
    lastActionNanos = System.nanoTime();
    var nodes = new NodeActions(page, input, token);
    if (dialog != null) {
      dialog.take(action).ifPresent(accept -> tabs.answer(dialog, accept));
    } else if (action instanceof Action.OnNode onNode) {
      nodes.perform(onNode);
    } else if (action instanceof Action.TapAt tap) {
      input.hover(tap.at());
      input.click(tap.at());
    } else if (action instanceof Action.LongPressAt press) {
      nodes.openMenuAt(press.at());
    } else if (action instanceof Action.Swipe swipe) {
      input.swipe(swipe.from(), swipe.to());
    } else if (action instanceof Action.Drag drag) {
      input.drag(drag.from(), drag.to());
    } else if (action instanceof Action.Pinch pinch) {
      input.pinch(pinch.center(), pinch.zoomIn());
    } else if (action instanceof Action.Key key) {
      press(key);
    } else {
      throw new UnsupportedActionException("A browser has no apps to open.");
    }
  }

  private boolean isStale(Action action) {
    return action instanceof Action.OnNode onNode && !screen.nodes().contains(onNode.node());
  }

  private void press(Action.Key key) {
    switch (key) {
      case ENTER -> input.enter();
      case BACKSPACE -> input.backspace();
      case BACK -> back();
      case HOME -> tabs.call("Page.navigate", Map.of("url", start));
      case RECENTS, NOTIFICATIONS, QUICK_SETTINGS ->
          throw new UnsupportedActionException("A browser doesn't have that.");
    }
  }

  /** From the first page of a tab that a link opened, back is the tab that it came from. */
  private void back() {
    Json history =
        tabs.call("Page.getNavigationHistory", Map.of()).orElseThrow(NodeActions::pageChanged);
    int current = (int) history.number("currentIndex");
    if (current > 0) {
      long previous = history.objects("entries").get(current - 1).number("id");
      tabs.call("Page.navigateToHistoryEntry", Map.of("entryId", previous));
    } else if (tabs.count() > 1) {
      tabs.call("Page.close", Map.of());
    } else {
      throw new UnsupportedActionException("There is no page to go back to.");
    }
  }

  @Override
  public void show(Overlay overlay) {
    page.call("draw", overlay);
  }

  /** The page and its overlay, as a PNG. */
  byte[] screenshot() {
    return Base64.getDecoder()
        .decode(tabs.call("Page.captureScreenshot", Map.of()).orElseThrow().string("data"));
  }

  @Override
  public void close() {
    Polling.until(LAST_SAVE, () -> System.nanoTime() - lastActionNanos > LAST_SAVE.toNanos());
    browser.close();
  }
}
