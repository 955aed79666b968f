package org.sayso.android.service;

import android.app.Activity;
import android.app.KeyguardManager;
import android.content.Intent;
import android.os.Bundle;
import android.view.WindowManager.LayoutParams;
import org.jspecify.annotations.Nullable;

/**
 * Turns the screen on and asks the system for its PIN pad. It shows nothing itself. A Bluetooth
 * headset's voice button opens it too.
 */
public final class WakeActivity extends Activity {
  private boolean asked;

  @Override
  protected void onCreate(@Nullable Bundle saved) {
    super.onCreate(saved);
    getWindow().addFlags(LayoutParams.FLAG_SHOW_WHEN_LOCKED | LayoutParams.FLAG_TURN_SCREEN_ON);
    if (Intent.ACTION_VOICE_COMMAND.equals(getIntent().getAction())) {
      SaysoService.running().ifPresent(ListeningLoop::wake);
      finish();
    }
  }

  /** Android refuses the request of an activity that isn't showing yet. */
  @Override
  public void onWindowFocusChanged(boolean focused) {
    if (focused && !asked) {
      asked = true;
      getSystemService(KeyguardManager.class)
          .requestDismissKeyguard(
              this,
              new KeyguardManager.KeyguardDismissCallback() {
                @Override
                public void onDismissError() {
                  finish();
                }

                @Override
                public void onDismissSucceeded() {
                  finish();
                }

                @Override
                public void onDismissCancelled() {
                  finish();
                }
              });
    }
  }
}
