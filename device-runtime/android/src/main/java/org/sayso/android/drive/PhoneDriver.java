package org.sayso.android.drive;

import android.accessibilityservice.AccessibilityService;
import android.content.Intent;
import android.os.SystemClock;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.InstalledApps;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.App;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.drive.InputType;
import org.sayso.engine.drive.Overlay;
import org.sayso.engine.drive.UnsupportedActionException;
import org.sayso.engine.language.Language;

/** The phone's own display. Not for the main thread, since it waits on other apps. */
public final class PhoneDriver implements Driver {
  /** While the engine waits for a screen to settle, events come too late to go by. */
  private static final long SETTLING_MILLIS = 2000;

  /** Listing apps takes long, and a new one is seldom opened within this time. */
  private static final long APPS_KEPT_MILLIS = 30_000;

  private final AccessibilityService service;
  private final DisplayCache windows;
  private final ManualTaps manualTaps;
  private final Consumer<Overlay> canvas;
  private final Language language;
  private final BooleanSupplier blocked;
  private final TouchGestures gestures;
  private final TextInput textInput;
  private final NodeActions nodeActions;
  private long settlingUntil;
  private List<App> apps = List.of();
  private long appsKeptUntil;

  /** While {@code blocked}, the display reads as blank and takes no action. */
  public PhoneDriver(
      AccessibilityService service,
      DisplayCache windows,
      ManualTaps manualTaps,
      Consumer<Overlay> canvas,
      Language language,
      BooleanSupplier blocked) {
    this.service = service;
    this.windows = windows;
    this.manualTaps = manualTaps;
    this.canvas = canvas;
    this.language = language;
    this.blocked = blocked;
    gestures = new TouchGestures(service);
    textInput = new TextInput(language);
    nodeActions = new NodeActions(gestures, textInput);
  }

  @Override
  public Screen read() {
    if (SystemClock.elapsedRealtime() < settlingUntil) {
      windows.markChanged();
    }
    Screen screen = windows.read();
    windows.latest().ifPresent(textInput::forgetUnlessIn);
    return blocked.getAsBoolean() ? windows.blank() : screen;
  }

  @Override
  public void perform(Action action) {
    act(() -> attempt(action));
  }

  @Override
  public InputType inputTypeOf(Node field) {
    return windows
        .latest()
        .flatMap(reading -> reading.handleOf(field))
        .map(TextInput::inputTypeOf)
        .orElse(InputType.UNKNOWN);
  }

  @Override
  public void relaunch(String packageName) {
    act(() -> open(packageName, Intent.FLAG_ACTIVITY_CLEAR_TASK));
  }

  private void act(BooleanSupplier attempt) {
    manualTaps.ignoreRecent();
    boolean done = !blocked.getAsBoolean() && attempt.getAsBoolean();
    manualTaps.ignoreRecent();
    settlingUntil = SystemClock.elapsedRealtime() + SETTLING_MILLIS;
    if (!done) {
      throw new UnsupportedActionException(PhonePhrase.SAY_CANNOT.in(language));
    }
  }

  private boolean attempt(Action action) {
    if (action instanceof Action.OnNode onNode) {
      boolean touches = action instanceof Action.Tap || action instanceof Action.LongPress;
      if (touches
          && !windows.latest().map(read -> read.hasSameTitles(onNode.node())).orElse(false)) {
        throw changed();
      }
      return nodeActions.perform(onNode, refreshedHandle(onNode.node()));
    } else if (action instanceof Action.TapAt tap) {
      return gestures.tap(tap.at());
    } else if (action instanceof Action.LongPressAt press) {
      return gestures.hold(press.at());
    } else if (action instanceof Action.Swipe swipe) {
      return gestures.swipe(swipe.from(), swipe.to());
    } else if (action instanceof Action.Drag drag) {
      return gestures.drag(drag.from(), drag.to());
    } else if (action instanceof Action.Pinch pinch) {
      return gestures.pinch(pinch.center(), pinch.zoomIn(), windows.display());
    } else if (action instanceof Action.OpenApp app) {
      return open(app.app().packageName(), Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED);
    }
    return press((Action.Key) action);
  }

  /** Asks the app once more, as a list may have given the view to another row since the read. */
  private AccessibilityNodeInfo refreshedHandle(Node node) {
    View was = node.view();
    return windows
        .latest()
        .flatMap(reading -> reading.handleOf(node))
        .filter(AccessibilityNodeInfo::refresh)
        .filter(
            handle -> {
              View now = TreeCopy.view(handle, was.index(), windows.display());
              // A password's last letter shows for a moment, so its text changes by itself.
              return (was.is(Trait.PASSWORD) || now.ownLabel().equals(was.ownLabel()))
                  && now.is(Trait.HIDDEN) == was.is(Trait.HIDDEN);
            })
        .orElseThrow(this::changed);
  }

  private UnsupportedActionException changed() {
    return new UnsupportedActionException(PhonePhrase.SAY_CHANGED.in(language));
  }

  private boolean press(Action.Key key) {
    return switch (key) {
      case BACK -> service.performGlobalAction(AccessibilityService.GLOBAL_ACTION_BACK);
      case HOME -> service.performGlobalAction(AccessibilityService.GLOBAL_ACTION_HOME);
      case RECENTS -> service.performGlobalAction(AccessibilityService.GLOBAL_ACTION_RECENTS);
      case NOTIFICATIONS ->
          service.performGlobalAction(AccessibilityService.GLOBAL_ACTION_NOTIFICATIONS);
      case QUICK_SETTINGS ->
          service.performGlobalAction(AccessibilityService.GLOBAL_ACTION_QUICK_SETTINGS);
      case ENTER -> focusedField().map(ApiCompat::pressEnter).orElse(false);
      case BACKSPACE -> focusedField().map(textInput::backspace).orElse(false);
    };
  }

  private Optional<AccessibilityNodeInfo> focusedField() {
    return windows.read().nodes().stream()
        .filter(node -> node.is(Trait.FOCUSED) && node.view().isEditable())
        .findFirst()
        .map(this::refreshedHandle);
  }

  private boolean open(String packageName, int flag) {
    Intent launch = service.getPackageManager().getLaunchIntentForPackage(packageName);
    if (launch != null) {
      service.startActivity(launch.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | flag));
    }
    return launch != null;
  }

  @Override
  public void show(Overlay overlay) {
    canvas.accept(overlay);
  }

  @Override
  public List<App> apps() {
    if (SystemClock.elapsedRealtime() >= appsKeptUntil) {
      apps = new InstalledApps(service).launchable();
      appsKeptUntil = SystemClock.elapsedRealtime() + APPS_KEPT_MILLIS;
    }
    return apps;
  }
}
