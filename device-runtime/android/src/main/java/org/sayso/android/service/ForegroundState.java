package org.sayso.android.service;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.ComponentName;
import android.content.Intent;
import android.os.PowerManager;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;

/** Declares the use of the microphone, and keeps the processor awake to restart the recogniser. */
final class ForegroundState {
  private static final String CHANNEL = "listening";
  private static final int NOTIFICATION = 1;

  private final Service service;
  private final PowerManager.WakeLock awake;

  ForegroundState(Service service) {
    this.service = service;
    awake =
        service
            .getSystemService(PowerManager.class)
            .newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "sayso:listening");
    awake.setReferenceCounted(false);
  }

  /**
   * Android 14 refuses this until the microphone is allowed. Listening is tried anyway, since the
   * system's own binding lends an accessibility service the right to record.
   */
  void enter() {
    awake.acquire();
    Failures.runLogged(
        () -> ApiCompat.startMicrophoneService(service, NOTIFICATION, notification()));
  }

  private Notification notification() {
    String title = service.getString(R.string.notification);
    service
        .getSystemService(NotificationManager.class)
        .createNotificationChannel(
            new NotificationChannel(CHANNEL, title, NotificationManager.IMPORTANCE_LOW));
    Intent open =
        Intent.makeMainActivity(new ComponentName(service, "org.sayso.android.ui.HomePage"));
    return new Notification.Builder(service, CHANNEL)
        .setSmallIcon(R.drawable.listening)
        .setContentTitle(title)
        .setContentIntent(PendingIntent.getActivity(service, 0, open, PendingIntent.FLAG_IMMUTABLE))
        .setOngoing(true)
        .build();
  }

  void leave() {
    awake.release();
    service.stopForeground(Service.STOP_FOREGROUND_REMOVE);
  }
}
