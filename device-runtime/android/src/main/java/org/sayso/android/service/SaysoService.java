package org.sayso.android.service;

import android.accessibilityservice.AccessibilityService;
import android.content.Intent;
import android.view.KeyEvent;
import android.view.accessibility.AccessibilityEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.Failures;

/** What Android binds, at every boot and after every crash, for as long as it is switched on. */
public final class SaysoService extends AccessibilityService {
  private static volatile @Nullable ListeningLoop running;

  private @Nullable ListeningLoop listening;

  /** Nothing while the service is switched off. */
  public static Optional<ListeningLoop> running() {
    return Optional.ofNullable(running);
  }

  @Override
  protected void onServiceConnected() {
    if (listening == null) {
      listening = new ListeningLoop(this);
      listening.start();
      running = listening;
    }
  }

  @Override
  public void onAccessibilityEvent(AccessibilityEvent event) {
    running().ifPresent(current -> Failures.runLogged(() -> current.onEvent(event)));
  }

  @Override
  protected boolean onKeyEvent(KeyEvent event) {
    return running().map(current -> current.onKey(event)).orElse(false);
  }

  @Override
  public void onInterrupt() {
    running().ifPresent(ListeningLoop::silence);
  }

  @Override
  public boolean onUnbind(Intent intent) {
    end();
    return false;
  }

  @Override
  public void onDestroy() {
    end();
    super.onDestroy();
  }

  private void end() {
    if (listening != null) {
      running = null;
      listening.end();
      listening = null;
    }
  }
}
