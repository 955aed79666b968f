package org.sayso.android.platform;

import static android.os.Build.VERSION.SDK_INT;

import android.app.Notification;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.ServiceInfo;
import android.media.AudioDeviceInfo;
import android.media.AudioManager;
import android.speech.SpeechRecognizer;
import android.telecom.TelecomManager;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.TextView;
import org.jspecify.annotations.Nullable;

/** Every call that Android 8 lacks, each with its fallback there. */
@ChecksVersion
public final class ApiCompat {
  private ApiCompat() {}

  static long versionCode(PackageInfo app) {
    return SDK_INT >= 28 ? app.getLongVersionCode() : app.versionCode;
  }

  public static boolean hasOnDeviceRecogniser(Context context) {
    return SDK_INT >= 31 && SpeechRecognizer.isOnDeviceRecognitionAvailable(context);
  }

  /** Only where {@link #hasOnDeviceRecogniser}. */
  public static SpeechRecognizer onDeviceRecogniser(Context context) {
    return SpeechRecognizer.createOnDeviceSpeechRecognizer(context);
  }

  public static void downloadSpeechModel(SpeechRecognizer recogniser, Intent request) {
    if (SDK_INT >= 33) {
      recogniser.triggerModelDownload(request);
    }
  }

  public static boolean recogniserTakesAudio() {
    return SDK_INT >= 33;
  }

  public static boolean restrictsSideloadedApps() {
    return SDK_INT >= 33;
  }

  public static void startMicrophoneService(Service service, int id, Notification notification) {
    if (SDK_INT >= 30) {
      service.startForeground(id, notification, ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE);
    } else {
      service.startForeground(id, notification);
    }
  }

  /** Takes speech from a Bluetooth headset's microphone, or with null from the phone's own. */
  public static void useHeadset(AudioManager audio, @Nullable AudioDeviceInfo headset) {
    if (SDK_INT >= 31) {
      if (headset == null) {
        audio.clearCommunicationDevice();
      } else {
        audio.setCommunicationDevice(headset);
      }
    } else if (headset == null) {
      audio.stopBluetoothSco();
    } else {
      audio.startBluetoothSco();
    }
  }

  public static boolean endCall(TelecomManager telecom) {
    return SDK_INT >= 28 && telecom.endCall();
  }

  public static boolean pressEnter(AccessibilityNodeInfo field) {
    return SDK_INT >= 30
        && field.performAction(AccessibilityNodeInfo.AccessibilityAction.ACTION_IME_ENTER.getId());
  }

  public static void coverWholeDisplay(WindowManager.LayoutParams window) {
    if (SDK_INT >= 30) {
      window.setFitInsetsTypes(0);
      window.layoutInDisplayCutoutMode =
          WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
    }
  }

  public static void markAsHeading(TextView text) {
    if (SDK_INT >= 28) {
      text.setAccessibilityHeading(true);
    }
  }
}
