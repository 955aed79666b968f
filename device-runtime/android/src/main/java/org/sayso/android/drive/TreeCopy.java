package org.sayso.android.drive;

import android.accessibilityservice.AccessibilityService;
import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.InstalledApps;
import org.sayso.core.screen.Bounds;
import org.sayso.core.screen.Role;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.screen.View;

/** Copies Android's windows into a screen, taking the same views as uiautomator does. */
final class TreeCopy {
  private record Window(AccessibilityNodeInfo root, Bounds area, boolean isApp) {}

  private final Screen.Builder builder;
  private final List<AccessibilityNodeInfo> handles = new ArrayList<>();

  /** Faulty apps report a view as its own descendant. */
  private final Set<AccessibilityNodeInfo> copied = new HashSet<>();

  private TreeCopy(long versionCode) {
    builder = new Screen.Builder(versionCode);
  }

  /** Nothing while the display is off, or between two windows. */
  static Optional<CapturedScreen> of(
      AccessibilityService service, Bounds display, InstalledApps apps) {
    List<Window> windows = bottomFirst(service, display);
    if (windows.isEmpty()) {
      return Optional.empty();
    }
    Window front = windows.stream().filter(Window::isApp).findFirst().orElse(windows.get(0));
    var copy = new TreeCopy(apps.versionCode(name(front.root.getPackageName())));
    windows.forEach(copy::addWindow);
    return Optional.of(new CapturedScreen(copy.builder.build(), copy.handles));
  }

  private static List<Window> bottomFirst(AccessibilityService service, Bounds display) {
    List<Window> windows = new ArrayList<>();
    for (AccessibilityWindowInfo window : service.getWindows()) {
      AccessibilityNodeInfo root =
          window.getType() == AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY
              ? null
              : window.getRoot();
      if (root != null) {
        // A keyboard's root fills the display, though only the window's own area covers the app.
        boolean isApp = window.getType() == AccessibilityWindowInfo.TYPE_APPLICATION;
        windows.add(
            0, new Window(root, isApp ? display : bounds(window::getBoundsInScreen), isApp));
      }
    }
    AccessibilityNodeInfo active = windows.isEmpty() ? service.getRootInActiveWindow() : null;
    return active == null ? windows : List.of(new Window(active, display, true));
  }

  private void addWindow(Window window) {
    if (handles.size() < Screen.MAX_NODES) {
      int position =
          builder.addWindow(name(window.root.getPackageName()), view(window.root, 0, window.area));
      addChildren(window.root, position, 1, window.area, false);
    }
  }

  private void addChildren(
      AccessibilityNodeInfo parent, int position, int depth, Bounds area, boolean inWebView) {
    handles.add(parent);
    copied.add(parent);
    // Inside a WebView, nodes that are in plain sight may call themselves invisible.
    boolean web = inWebView || Role.WEB_VIEW.isEndingOf(name(parent.getClassName()));
    for (int index = 0;
        index < parent.getChildCount()
            && depth < Screen.MAX_DEPTH
            && handles.size() < Screen.MAX_NODES;
        index++) {
      AccessibilityNodeInfo child = parent.getChild(index);
      if (child != null && (web || child.isVisibleToUser()) && !copied.contains(child)) {
        addChildren(
            child, builder.addChild(position, view(child, index, area)), depth + 1, area, web);
      }
    }
  }

  static View view(AccessibilityNodeInfo node, int index, Bounds area) {
    int traits =
        Trait.CLICKABLE.bitIf(node.isClickable())
            | Trait.LONG_CLICKABLE.bitIf(node.isLongClickable())
            | Trait.SCROLLABLE.bitIf(node.isScrollable())
            | Trait.CHECKABLE.bitIf(node.isCheckable())
            | Trait.CHECKED.bitIf(node.isChecked())
            | Trait.FOCUSABLE.bitIf(node.isFocusable())
            | Trait.FOCUSED.bitIf(node.isFocused())
            | Trait.SELECTED.bitIf(node.isSelected())
            | Trait.PASSWORD.bitIf(node.isPassword())
            | Trait.SHOWING_HINT.bitIf(node.isShowingHintText())
            | Trait.DISABLED.bitIf(!node.isEnabled())
            | Trait.HIDDEN.bitIf(!node.isVisibleToUser());
    Bounds showing = bounds(node::getBoundsInScreen).intersect(area);
    return new View(
        name(node.getClassName()),
        text(node.getViewIdResourceName()),
        text(node.getText()),
        text(node.getContentDescription()),
        text(node.getHintText()),
        showing.isEmpty() ? Bounds.NONE : showing,
        index,
        traits);
  }

  private static Bounds bounds(Consumer<Rect> source) {
    var area = new Rect();
    source.accept(area);
    return new Bounds(area.left, area.top, area.right, area.bottom);
  }

  private static String name(@Nullable CharSequence name) {
    String whole = text(name);
    return whole.substring(0, Math.min(whole.length(), Screen.MAX_NAME_LENGTH));
  }

  static String text(@Nullable CharSequence text) {
    return text == null ? "" : text.toString();
  }
}
