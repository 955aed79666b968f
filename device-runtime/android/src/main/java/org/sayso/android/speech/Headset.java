package org.sayso.android.speech;

import android.content.Context;
import android.media.AudioDeviceCallback;
import android.media.AudioDeviceInfo;
import android.media.AudioManager;
import android.os.Handler;
import android.os.Looper;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;
import org.sayso.android.store.UserPreferences;

/** Listens through a Bluetooth headset while one is connected, if the user wants that. */
final class Headset extends AudioDeviceCallback implements AutoCloseable {
  private final AudioManager audio;
  private final UserPreferences preferences;
  private boolean inUse;

  Headset(Context context) {
    audio = context.getSystemService(AudioManager.class);
    preferences = new UserPreferences(context);
    audio.registerAudioDeviceCallback(this, new Handler(Looper.getMainLooper()));
  }

  void route() {
    use(
        Stream.of(audio.getDevices(AudioManager.GET_DEVICES_OUTPUTS))
            .filter(
                device ->
                    device.getType() == AudioDeviceInfo.TYPE_BLUETOOTH_SCO
                        || device.getType() == AudioDeviceInfo.TYPE_BLE_HEADSET)
            .filter(unused -> preferences.isOn(UserPreferences.Option.BLUETOOTH_MICROPHONE))
            .findFirst()
            .orElse(null));
  }

  private void use(@Nullable AudioDeviceInfo headset) {
    if (headset != null || inUse) {
      inUse = headset != null;
      Failures.runLogged(() -> ApiCompat.useHeadset(audio, headset));
    }
  }

  @Override
  public void onAudioDevicesAdded(AudioDeviceInfo[] added) {
    route();
  }

  @Override
  public void onAudioDevicesRemoved(AudioDeviceInfo[] removed) {
    route();
  }

  @Override
  public void close() {
    audio.unregisterAudioDeviceCallback(this);
    use(null);
  }
}
