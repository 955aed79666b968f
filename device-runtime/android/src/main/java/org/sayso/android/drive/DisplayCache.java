package org.sayso.android.drive;

import android.accessibilityservice.AccessibilityService;
import android.content.ComponentName;
import android.hardware.display.DisplayManager;
import android.os.SystemClock;
import android.util.DisplayMetrics;
import android.util.LruCache;
import android.view.Display;
import android.view.accessibility.AccessibilityEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.InstalledApps;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.View;

/** The display as last read. Events, on the main thread, only mark it as due to be read again. */
public final class DisplayCache {
  /** Some apps change without an event. */
  private static final long REREAD_MILLIS = 2000;

  private static final int APPS_REMEMBERED = 8;

  private final LruCache<String, Screen> lastScreens = new LruCache<>(APPS_REMEMBERED);
  private final AccessibilityService service;
  private final InstalledApps apps;
  private volatile boolean changed;
  private volatile @Nullable CapturedScreen latest;
  private volatile long readAt;
  private volatile @Nullable ComponentName announced;
  private @Nullable Screen blank;

  public DisplayCache(AccessibilityService service) {
    this.service = service;
    apps = new InstalledApps(service);
  }

  public void onEvent(AccessibilityEvent event) {
    changed = true;
    if (event.getEventType() == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED) {
      announced =
          new ComponentName(
              TreeCopy.text(event.getPackageName()), TreeCopy.text(event.getClassName()));
    }
  }

  public void markChanged() {
    changed = true;
  }

  /** The class of the app's activity, if that is the window that opened last; else empty. */
  public String activityOf(String packageName) {
    ComponentName window = announced;
    return window != null && window.getPackageName().equals(packageName) && apps.isActivity(window)
        ? window.getClassName()
        : "";
  }

  /** Waits on other apps, so never on the main thread. An unchanged screen is the same object. */
  Screen read() {
    CapturedScreen before = latest;
    long now = SystemClock.elapsedRealtime();
    if (before != null && !changed && now - readAt < REREAD_MILLIS) {
      return before.screen();
    }
    changed = false;
    readAt = now;
    CapturedScreen fresh =
        TreeCopy.of(service, display(), apps)
            .orElseGet(() -> new CapturedScreen(blank(), List.of()));
    Screen screen =
        before != null && before.screen().identity().isIdenticalTo(fresh.screen().identity())
            ? before.screen()
            : fresh.screen();
    latest = new CapturedScreen(screen, fresh.handles());
    lastScreens.put(screen.packageName(), screen);
    return screen;
  }

  /** Kept in memory only, and only for the last few apps. */
  public Optional<Screen> lastScreenOf(String packageName) {
    return Optional.ofNullable(lastScreens.get(packageName));
  }

  Optional<CapturedScreen> latest() {
    return Optional.ofNullable(latest);
  }

  /** The empty screen that replaces a display that can't or mustn't be read. */
  Screen blank() {
    if (blank == null) {
      var builder = new Screen.Builder(0);
      builder.addWindow(service.getPackageName(), new View("", "", "", "", "", display(), 0, 0));
      blank = builder.build();
    }
    return blank;
  }

  Bounds display() {
    var size = new DisplayMetrics();
    service
        .getSystemService(DisplayManager.class)
        .getDisplay(Display.DEFAULT_DISPLAY)
        .getRealMetrics(size);
    return new Bounds(0, 0, size.widthPixels, size.heightPixels);
  }
}
