package org.sayso.android.drive;

import android.accessibilityservice.AccessibilityService;
import android.accessibilityservice.GestureDescription;
import android.graphics.Path;
import android.os.Handler;
import android.os.Looper;
import android.view.ViewConfiguration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.core.screen.Bounds;
import org.sayso.engine.drive.Point;

/** Touches the display. Each method waits for its gesture, and says whether it was made. */
final class TouchGestures {
  private static final long TAP_MILLIS = 50;
  private static final long SWIPE_MILLIS = 200;
  private static final long SLOW_MILLIS = 600;
  private static final long WAIT_SECONDS = 5;

  /** A pinch moves each finger between these shares of the display's shorter side. */
  private static final double PINCH_NEAR = 0.1;

  private static final double PINCH_FAR = 0.3;

  private final AccessibilityService service;

  TouchGestures(AccessibilityService service) {
    this.service = service;
  }

  boolean tap(Point at) {
    return make(new GestureDescription.StrokeDescription(line(at, at), 0, TAP_MILLIS));
  }

  boolean hold(Point at) {
    return make(new GestureDescription.StrokeDescription(line(at, at), 0, holdMillis()));
  }

  boolean swipe(Point from, Point to) {
    return make(new GestureDescription.StrokeDescription(line(from, to), 0, SWIPE_MILLIS));
  }

  /** Android ends a stroke that doesn't move at once, so the hold creeps by a pixel. */
  boolean drag(Point from, Point to) {
    var beside = new Point(from.x() + 1, from.y());
    var hold = new GestureDescription.StrokeDescription(line(from, beside), 0, holdMillis(), true);
    return make(hold) && make(hold.continueStroke(line(beside, to), 0, SLOW_MILLIS, false));
  }

  boolean pinch(Point center, boolean zoomIn, Bounds display) {
    int side = Math.min(display.width(), display.height());
    int from = (int) (side * (zoomIn ? PINCH_NEAR : PINCH_FAR));
    int to = (int) (side * (zoomIn ? PINCH_FAR : PINCH_NEAR));
    int reach = Math.max(from, to);
    int x = Math.max(reach, Math.min(display.right() - 1 - reach, center.x()));
    return make(
        IntStream.of(-1, 1)
            .mapToObj(
                way ->
                    line(
                        new Point(x + way * from, center.y()), new Point(x + way * to, center.y())))
            .map(finger -> new GestureDescription.StrokeDescription(finger, 0, SLOW_MILLIS))
            .toArray(GestureDescription.StrokeDescription[]::new));
  }

  /** Follows the user's own setting for how long a hold is. */
  private static long holdMillis() {
    return ViewConfiguration.getLongPressTimeout() + SWIPE_MILLIS;
  }

  private static Path line(Point from, Point to) {
    var path = new Path();
    path.moveTo(from.x(), from.y());
    if (!from.equals(to)) {
      path.lineTo(to.x(), to.y());
    }
    return path;
  }

  private boolean make(GestureDescription.StrokeDescription... fingers) {
    var gesture = new GestureDescription.Builder();
    Stream.of(fingers).forEach(gesture::addStroke);
    BlockingQueue<Boolean> result = new LinkedBlockingQueue<>();
    var callback =
        new AccessibilityService.GestureResultCallback() {
          @Override
          public void onCompleted(GestureDescription made) {
            result.add(true);
          }

          @Override
          public void onCancelled(GestureDescription cancelled) {
            result.add(false);
          }
        };
    try {
      return service.dispatchGesture(gesture.build(), callback, new Handler(Looper.getMainLooper()))
          && Boolean.TRUE.equals(result.poll(WAIT_SECONDS, TimeUnit.SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
