package org.sayso.android.overlay;

import android.accessibilityservice.AccessibilityService;
import android.content.Context;
import android.graphics.PixelFormat;
import android.os.Handler;
import android.os.Looper;
import android.view.ContextThemeWrapper;
import android.view.Gravity;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;
import android.widget.TextView;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;
import org.sayso.engine.drive.Overlay;

/** Sayso's own windows. Any thread may call it, and only the stop button takes a touch. */
public final class OverlayWindows implements AutoCloseable {
  private static final long MESSAGE_MILLIS = 3000;
  private static final long MILLIS_FOR_EACH_LETTER = 60;

  private final Context service;
  private final Handler main = new Handler(Looper.getMainLooper());
  private final Runnable clearMessage = this::clearMessage;
  private final LayoutParams placement;
  private final ViewGroup sheet;
  private final MarksView marks;
  private final TextView bubble;
  private @Nullable View stopButton;
  private boolean listening;
  private String trouble = "";
  private String message = "";

  /** On the main thread. Only an accessibility service's own context may add such windows. */
  public OverlayWindows(AccessibilityService service) {
    this.service = service;
    sheet = (ViewGroup) inflate(R.layout.overlay);
    bubble = sheet.findViewById(R.id.bubble);
    marks = new MarksView(service);
    sheet.addView(marks);
    placement =
        window(
            LayoutParams.MATCH_PARENT,
            LayoutParams.FLAG_NOT_TOUCHABLE | LayoutParams.FLAG_LAYOUT_IN_SCREEN);
    ApiCompat.coverWholeDisplay(placement);
    windows().addView(sheet, placement);
  }

  private static LayoutParams window(int size, int flags) {
    return new LayoutParams(
        size,
        size,
        LayoutParams.TYPE_ACCESSIBILITY_OVERLAY,
        flags | LayoutParams.FLAG_NOT_FOCUSABLE,
        PixelFormat.TRANSLUCENT);
  }

  public void show(Overlay overlay) {
    post(() -> marks.show(overlay));
  }

  /** The screen stays on for as long as Sayso listens. */
  public void setListening(boolean on) {
    post(
        () -> {
          listening = on;
          placement.flags =
              (placement.flags & ~LayoutParams.FLAG_KEEP_SCREEN_ON)
                  | (on ? LayoutParams.FLAG_KEEP_SCREEN_ON : 0);
          windows().updateViewLayout(sheet, placement);
          drawBubble();
        });
  }

  /** Shows the words for about as long as they take to read. */
  public void say(String words) {
    post(
        () -> {
          showMessage(words);
          main.removeCallbacks(clearMessage);
          main.postDelayed(clearMessage, MESSAGE_MILLIS + MILLIS_FOR_EACH_LETTER * words.length());
        });
  }

  /** Says why Sayso can't hear, until it is called with an empty reason. */
  public void setTrouble(String reason) {
    post(
        () -> {
          trouble = reason;
          drawBubble();
        });
  }

  private void clearMessage() {
    showMessage("");
  }

  private void showMessage(String words) {
    message = words;
    drawBubble();
  }

  private void drawBubble() {
    String words = message.isEmpty() ? trouble : message;
    bubble.setText(words);
    bubble.setCompoundDrawablePadding(words.isEmpty() ? 0 : bubble.getPaddingStart());
    bubble.setCompoundDrawablesRelativeWithIntrinsicBounds(
        !trouble.isEmpty()
            ? R.drawable.trouble
            : listening ? R.drawable.listening : R.drawable.asleep,
        0,
        0,
        0);
  }

  /** Shows a button that runs {@code stop}, or with null takes it away. */
  public void offerStop(@Nullable Runnable stop) {
    post(
        () -> {
          removeStopButton();
          if (stop != null) {
            View button = inflate(R.layout.stop_button);
            button.setOnClickListener(unused -> stop.run());
            LayoutParams corner = window(LayoutParams.WRAP_CONTENT, 0);
            corner.gravity = Gravity.BOTTOM | Gravity.CENTER_HORIZONTAL;
            // Clear of the bubble, which shows the progress.
            corner.y = 3 * button.getMinimumHeight();
            windows().addView(button, corner);
            stopButton = button;
          }
        });
  }

  private void removeStopButton() {
    if (stopButton != null) {
      windows().removeView(stopButton);
      stopButton = null;
    }
  }

  private View inflate(int layout) {
    return LayoutInflater.from(new ContextThemeWrapper(service, R.style.Sayso))
        .inflate(layout, null);
  }

  private WindowManager windows() {
    return service.getSystemService(WindowManager.class);
  }

  private void post(Runnable work) {
    main.post(() -> Failures.runLogged(work));
  }

  @Override
  public void close() {
    post(
        () -> {
          removeStopButton();
          windows().removeView(sheet);
        });
  }
}
