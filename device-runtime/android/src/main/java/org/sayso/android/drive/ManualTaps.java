package org.sayso.android.drive;

import static java.util.stream.Collectors.toList;

import android.os.SystemClock;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;
import org.sayso.core.text.Folding;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Point;

/** Turns Android's click events into the taps that the user made by hand. */
public final class ManualTaps {
  /** Time for the next screen to open. A click this soon after Sayso acted is Sayso's own. */
  private static final long SETTLE_MILLIS = 800;

  /** A tap, the screen that it was made on, and the value of {@link #count} after it. */
  public record Tap(Screen before, Action.OnNode action, long count) {}

  private record Click(CapturedScreen before, AccessibilityEvent event, long at, long count) {}

  private final DisplayCache windows;
  private @Nullable Click waiting;
  private long busyUntil;
  private long ownUntil;
  private long count;

  public ManualTaps(DisplayCache windows) {
    this.windows = windows;
  }

  /** Of taps in quick succession none is kept, since it can't be told which led where. */
  public synchronized void onEvent(AccessibilityEvent event) {
    int type = event.getEventType();
    if (type == AccessibilityEvent.TYPE_VIEW_CLICKED
        || type == AccessibilityEvent.TYPE_VIEW_LONG_CLICKED) {
      long now = SystemClock.elapsedRealtime();
      if (now >= ownUntil) {
        count++;
      }
      CapturedScreen before = windows.latest().orElse(null);
      waiting =
          before == null || now < busyUntil
              ? null
              : new Click(before, AccessibilityEvent.obtain(event), now, count);
      busyUntil = now + SETTLE_MILLIS;
    }
  }

  /**
   * Ignores clicks for a moment: Sayso itself is acting, or the phone is locked or not listening.
   */
  public synchronized void ignoreRecent() {
    waiting = null;
    ownUntil = SystemClock.elapsedRealtime() + SETTLE_MILLIS;
    busyUntil = ownUntil;
  }

  /** How many taps the user has made, including those whose button can't be told. */
  public synchronized long count() {
    return count;
  }

  /** The last tap, once, when its screen has settled. */
  public Optional<Tap> take() {
    return settled().flatMap(ManualTaps::identify);
  }

  private synchronized Optional<Click> settled() {
    Click click = waiting;
    if (click == null || SystemClock.elapsedRealtime() - click.at < SETTLE_MILLIS) {
      return Optional.empty();
    }
    waiting = null;
    return Optional.of(click);
  }

  /** A tap beside a password field may be a key of it, and is never noted. */
  private static Optional<Tap> identify(Click click) {
    Screen screen = click.before.screen();
    if (screen.nodes().stream().anyMatch(node -> node.is(Trait.PASSWORD))) {
      return Optional.empty();
    }
    AccessibilityNodeInfo source = click.event.getSource();
    int position = source == null ? -1 : click.before.handles().indexOf(source);
    List<Node> found =
        position >= 0 ? List.of(screen.nodes().get(position)) : byWords(click.event, screen);
    if (found.size() != 1 || !found.get(0).packageName().equals(screen.packageName())) {
      return Optional.empty();
    }
    Node node = found.get(0);
    var at = Point.centerOf(node.bounds());
    boolean held = click.event.getEventType() == AccessibilityEvent.TYPE_VIEW_LONG_CLICKED;
    return Optional.of(
        new Tap(
            screen, held ? new Action.LongPress(node, at) : new Action.Tap(node, at), click.count));
  }

  /** The view is often gone by now, and the event's own words are all that is left of it. */
  private static List<Node> byWords(AccessibilityEvent event, Screen screen) {
    String description = TreeCopy.text(event.getContentDescription());
    String words =
        Folding.fold(description.isEmpty() ? String.join(" ", event.getText()) : description);
    return screen.nodes().stream()
        .filter(node -> node.packageName().equals(TreeCopy.text(event.getPackageName())))
        .filter(
            node ->
                node.takesTaps()
                    && node.view().className().equals(TreeCopy.text(event.getClassName())))
        .filter(node -> !words.isEmpty() && Folding.fold(node.label()).equals(words))
        .collect(toList());
  }
}
