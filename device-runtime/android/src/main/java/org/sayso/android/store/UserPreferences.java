package org.sayso.android.store;

import android.content.Context;
import android.content.SharedPreferences;

/** The user's settings. They hold no secret, and can be read before the first unlock. */
public final class UserPreferences {
  /** A yes-or-no choice. The names are stored. */
  public enum Option {
    SPOKEN_REPLIES(false),
    WAKE_PHRASE(false),
    ONLINE_RECOGNISER(false),
    BLUETOOTH_MICROPHONE(true),
    MOBILE_DATA(false);

    private final boolean byDefault;

    Option(boolean byDefault) {
      this.byDefault = byDefault;
    }
  }

  private static final String SWITCH_KEY = "switch_key";

  private final SharedPreferences stored;

  public UserPreferences(Context context) {
    stored =
        context
            .createDeviceProtectedStorageContext()
            .getSharedPreferences("choices", Context.MODE_PRIVATE);
  }

  public boolean isOn(Option option) {
    return stored.getBoolean(option.name(), option.byDefault);
  }

  public void set(Option option, boolean on) {
    stored.edit().putBoolean(option.name(), on).apply();
  }

  /** The key code that the user's switch sends; 0 if there is none. */
  public int switchKey() {
    return stored.getInt(SWITCH_KEY, 0);
  }

  public void setSwitchKey(int keyCode) {
    stored.edit().putInt(SWITCH_KEY, keyCode).apply();
  }
}
