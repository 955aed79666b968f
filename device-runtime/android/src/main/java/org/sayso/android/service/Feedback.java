package org.sayso.android.service;

import android.media.AudioAttributes;
import android.os.VibrationEffect;
import android.os.Vibrator;
import java.util.List;
import org.sayso.android.R;
import org.sayso.android.platform.PhonePhrase;
import org.sayso.android.store.UserPreferences;
import org.sayso.core.text.Folding;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.assist.Response;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;
import org.sayso.engine.outcome.Outcome;

/** Tells the user what came of an utterance: in the bubble, by vibration and, if wanted, aloud. */
record Feedback(Phone phone) {
  /** For words that weren't meant for Sayso. */
  static final Outcome NONE = new Outcome.NoMatch("");

  private static final long[] ONE_PULSE = {0, 40};
  private static final long[] TWO_PULSES = {0, 40, 100, 40};

  static Outcome done(String message) {
    return new Outcome.Acted(message, List.of());
  }

  void give(String heard, Outcome outcome, Language language) {
    String message = outcome.message();
    if (message.isEmpty()) {
      return;
    }
    boolean unmatched = message.equals(language.say(Reply.NO_MATCH));
    phone
        .overlays()
        .say(unmatched ? phone.service().getString(R.string.heard, heard, message) : message);
    // Talk in the room must not keep the phone buzzing and answering.
    if (message.equals(language.say(Reply.UNSURE))
        || message.equals(
            language.say(Reply.ASLEEP, Folding.fold(PhonePhrase.WAKE_PHRASE.in(language))))) {
      return;
    }
    phone
        .service()
        .getSystemService(Vibrator.class)
        .vibrate(
            VibrationEffect.createWaveform(outcome.isDone() ? ONE_PULSE : TWO_PULSES, -1),
            new AudioAttributes.Builder()
                .setUsage(AudioAttributes.USAGE_ASSISTANCE_ACCESSIBILITY)
                .build());
    if (phone.preferences().isOn(UserPreferences.Option.SPOKEN_REPLIES)
        || isAlwaysSpoken(outcome)) {
      phone.speech().say(message);
    }
  }

  private static boolean isAlwaysSpoken(Outcome outcome) {
    return outcome instanceof Outcome.Assisted assisted
        && (assisted.response().intent().equals(Conversation.ASK_WIKI)
            || assisted.response().status() == Response.Status.ANNOUNCED);
  }
}
