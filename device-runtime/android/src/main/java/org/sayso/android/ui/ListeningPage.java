package org.sayso.android.ui;

import android.view.KeyEvent;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.android.store.UserPreferences;

/** How Sayso listens and answers. */
public final class ListeningPage extends Page {
  private boolean awaitingSwitch;

  @Override
  void draw() {
    var preferences = new UserPreferences(this);
    toggle(R.string.spoken_replies, UserPreferences.Option.SPOKEN_REPLIES);
    toggle(R.string.wake_phrase, UserPreferences.Option.WAKE_PHRASE);
    text(getString(R.string.wake_phrase_why, PhonePhrase.WAKE_PHRASE.in(home().language())));
    toggle(R.string.bluetooth_microphone, UserPreferences.Option.BLUETOOTH_MICROPHONE);
    boolean online = preferences.isOn(UserPreferences.Option.ONLINE_RECOGNISER);
    toggle(
        getText(R.string.online_recogniser),
        online,
        on -> {
          redraw();
          askAboutOnline(on);
        });
    text(R.string.online_recogniser_why);
    heading(R.string.switch_key);
    if (preferences.switchKey() == 0) {
      text(R.string.switch_key_why);
      button(
          R.string.switch_key_choose,
          () -> {
            awaitingSwitch = true;
            showStatus(getString(R.string.switch_key_press));
          });
    } else {
      button(
          R.string.switch_key_clear,
          () -> {
            preferences.setSwitchKey(0);
            redraw();
          });
    }
  }

  /** One way sends audio off the phone, and the other may leave it unable to hear. */
  private void askAboutOnline(boolean on) {
    Runnable set =
        () -> {
          new UserPreferences(this).set(UserPreferences.Option.ONLINE_RECOGNISER, on);
          reloadService();
          redraw();
        };
    if (on) {
      confirm(getString(R.string.online_recogniser_why), R.string.agree, set);
    } else if (ApiCompat.hasOnDeviceRecogniser(this)) {
      set.run();
    } else {
      confirm(getString(R.string.online_recogniser_needed), R.string.stop_hearing, set);
    }
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (!awaitingSwitch || event.getKeyCode() == KeyEvent.KEYCODE_BACK) {
      return super.dispatchKeyEvent(event);
    }
    if (event.getAction() == KeyEvent.ACTION_UP) {
      awaitingSwitch = false;
      new UserPreferences(this).setSwitchKey(event.getKeyCode());
      showStatus(getString(R.string.switch_key_chosen));
      redraw();
    }
    return true;
  }
}
