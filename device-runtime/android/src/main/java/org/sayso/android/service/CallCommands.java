package org.sayso.android.service;

import android.Manifest;
import android.content.Context;
import android.content.pm.PackageManager;
import android.media.AudioDeviceInfo;
import android.media.AudioManager;
import android.telecom.TelecomManager;
import android.telephony.TelephonyManager;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Reply;
import org.sayso.engine.language.Words;
import org.sayso.engine.outcome.Outcome;

/** Answers, ends and routes calls, and keeps what is said in one from being taken for commands. */
final class CallCommands {
  /** In a call a bare label is just talk. These can still reach the keypad or another app. */
  private static final Set<Command> IN_A_CALL =
      EnumSet.of(
          Command.TAP,
          Command.SHOW_NUMBERS,
          Command.HIDE,
          Command.SCROLL,
          Command.BACK,
          Command.HOME,
          Command.OPEN_APP,
          Command.WAKE);

  private static final Set<Integer> HEADSETS =
      Set.of(
          AudioDeviceInfo.TYPE_WIRED_HEADSET,
          AudioDeviceInfo.TYPE_WIRED_HEADPHONES,
          AudioDeviceInfo.TYPE_USB_HEADSET,
          AudioDeviceInfo.TYPE_BLUETOOTH_SCO,
          AudioDeviceInfo.TYPE_BLE_HEADSET,
          AudioDeviceInfo.TYPE_HEARING_AID);

  /** The call's screen takes a moment to show its speaker button. */
  private static final int SPEAKER_POLLS = 8;

  private static final long PAUSE_MILLIS = 250;

  private final Context context;
  private final ButtonPresser buttons;
  private final Language language;
  private final AudioManager audio;
  private final TelecomManager telecom;

  CallCommands(Context context, ButtonPresser buttons, Language language) {
    this.context = context;
    this.buttons = buttons;
    this.language = language;
    audio = context.getSystemService(AudioManager.class);
    telecom = context.getSystemService(TelecomManager.class);
  }

  /**
   * Empty if the words should go on to the lock screen or the engine.
   *
   * @param answering whether they answer a question of Sayso's
   */
  Optional<Outcome> hear(Words said, boolean answering) {
    int line =
        may(Manifest.permission.READ_PHONE_STATE)
            ? context.getSystemService(TelephonyManager.class).getCallState()
            : TelephonyManager.CALL_STATE_IDLE;
    int mode = audio.getMode();
    boolean ringing =
        line == TelephonyManager.CALL_STATE_RINGING || mode == AudioManager.MODE_RINGTONE;
    boolean talking =
        line == TelephonyManager.CALL_STATE_OFFHOOK
            || mode == AudioManager.MODE_IN_CALL
            || mode == AudioManager.MODE_IN_COMMUNICATION;
    if (ringing && PhonePhrase.ANSWER.is(said, language)) {
      return outcome(answer(line == TelephonyManager.CALL_STATE_RINGING));
    } else if ((ringing || talking) && PhonePhrase.HANG_UP.is(said, language)) {
      return outcome(
          (may(Manifest.permission.ANSWER_PHONE_CALLS) && ApiCompat.endCall(telecom))
              || press(PhonePhrase.LABEL_HANG_UP));
    } else if (talking
        && (PhonePhrase.SPEAKER_ON.is(said, language)
            || PhonePhrase.SPEAKER_OFF.is(said, language))) {
      return outcome(setSpeaker(PhonePhrase.SPEAKER_ON.is(said, language)));
    }
    boolean command =
        answering
            || language.grammar().parse(said).stream()
                .map(ParsedCommand::command)
                .anyMatch(IN_A_CALL::contains);
    return talking && !command ? Optional.of(Feedback.NONE) : Optional.empty();
  }

  /** Without a headset the call goes to the speaker, as its user can't lift the phone. */
  private boolean answer(boolean cellular) {
    if (cellular && may(Manifest.permission.ANSWER_PHONE_CALLS)) {
      telecom.acceptRingingCall();
    } else if (!press(PhonePhrase.LABEL_ANSWER)) {
      return false;
    }
    if (Stream.of(audio.getDevices(AudioManager.GET_DEVICES_OUTPUTS))
        .noneMatch(device -> HEADSETS.contains(device.getType()))) {
      setSpeaker(true);
    }
    return true;
  }

  /** The dialler owns a call's sound and may undo a request, so its own button comes first. */
  private boolean setSpeaker(boolean on) {
    if (may(Manifest.permission.READ_PHONE_STATE)) {
      telecom.showInCallScreen(false);
    }
    for (int poll = 0; poll < SPEAKER_POLLS; poll++) {
      if (audio.isSpeakerphoneOn() == on || press(PhonePhrase.LABEL_SPEAKER)) {
        return true;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
    }
    audio.setSpeakerphoneOn(on);
    return audio.isSpeakerphoneOn() == on;
  }

  private boolean press(PhonePhrase label) {
    return buttons.pressLabelled(label.wordings(language), any -> true);
  }

  private boolean may(String permission) {
    return context.checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED;
  }

  private Optional<Outcome> outcome(boolean done) {
    return Optional.of(
        done
            ? Feedback.done(language.say(Reply.DONE))
            : new Outcome.NoMatch(PhonePhrase.SAY_CANNOT.in(language)));
  }
}
