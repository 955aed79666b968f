package org.sayso.android.service;

import android.accessibilityservice.AccessibilityService;
import android.app.KeyguardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.PowerManager;
import org.sayso.android.drive.DisplayCache;
import org.sayso.android.drive.ManualTaps;
import org.sayso.android.drive.PhoneDriver;
import org.sayso.android.overlay.OverlayWindows;
import org.sayso.android.speech.PhoneSpeech;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.UserPreferences;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.language.Language;

/** The parts of the phone that last as long as the service does. */
record Phone(
    AccessibilityService service,
    HomeFolder home,
    UserPreferences preferences,
    DisplayCache windows,
    ManualTaps manualTaps,
    OverlayWindows overlays,
    PhoneSpeech speech) {
  /** A dark screen counts as locked, since nobody can see what a command would do. */
  boolean isLocked() {
    return service.getSystemService(KeyguardManager.class).isKeyguardLocked()
        || !service.getSystemService(PowerManager.class).isInteractive()
        || !home.isReadable();
  }

  boolean isRingingOrInACall() {
    return service.getSystemService(AudioManager.class).getMode() != AudioManager.MODE_NORMAL;
  }

  /** Shows one of the app's strings in the bubble. */
  void tell(int message, Object... values) {
    overlays.say(service.getString(message, values));
  }

  /** For the engine. It is blind while the phone is locked, even in the middle of a command. */
  Driver unlockedDriver(Language language) {
    return new PhoneDriver(service, windows, manualTaps, overlays::show, language, this::isLocked);
  }

  /** For the PIN pad, the emergency dialler and calls, and for nothing else. */
  Driver lockScreenDriver(Language language) {
    return new PhoneDriver(service, windows, manualTaps, overlays::show, language, () -> false);
  }

  void start(Intent activity) {
    service.startActivity(activity.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
  }
}
