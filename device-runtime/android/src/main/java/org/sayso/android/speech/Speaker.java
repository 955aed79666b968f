package org.sayso.android.speech;

import android.content.Context;
import android.media.AudioAttributes;
import android.os.Handler;
import android.os.Looper;
import android.speech.tts.TextToSpeech;
import android.speech.tts.UtteranceProgressListener;
import android.speech.tts.Voice;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.Failures;

/** Speaks, with a voice that needs no network. For the main thread only. */
public final class Speaker implements AutoCloseable {
  /** Slower than any voice. Some engines never report the end, and Sayso would stay deaf. */
  private static final long MAX_MILLIS_FOR_EACH_LETTER = 150;

  private static final long MAX_START_MILLIS = 3000;

  private final Context context;
  private final Runnable onQuiet;
  private final Handler main = new Handler(Looper.getMainLooper());
  private @Nullable TextToSpeech engine;
  private boolean ready;
  private String saying = "";
  private Locale locale = Locale.US;
  private int utterance;

  /** {@code onQuiet} runs each time that it has finished, failed or been silenced. */
  public Speaker(Context context, Runnable onQuiet) {
    this.context = context;
    this.onQuiet = onQuiet;
  }

  /** Cuts off whatever it was saying. */
  public void say(String words, String languageTag) {
    saying = words.substring(0, Math.min(words.length(), TextToSpeech.getMaxSpeechInputLength()));
    locale = Locale.forLanguageTag(languageTag);
    int current = ++utterance;
    main.postDelayed(
        () -> ended(current), MAX_START_MILLIS + MAX_MILLIS_FOR_EACH_LETTER * saying.length());
    if (engine == null) {
      engine =
          new TextToSpeech(
              context, status -> main.post(() -> Failures.runLogged(() -> started(status))));
    } else if (ready) {
      speak(engine);
    }
  }

  private void started(int status) {
    TextToSpeech started = engine;
    if (started == null || status != TextToSpeech.SUCCESS) {
      close();
      return;
    }
    ready = true;
    started.setAudioAttributes(
        new AudioAttributes.Builder()
            .setUsage(AudioAttributes.USAGE_ASSISTANCE_ACCESSIBILITY)
            .setContentType(AudioAttributes.CONTENT_TYPE_SPEECH)
            .build());
    started.setOnUtteranceProgressListener(
        new UtteranceProgressListener() {
          @Override
          public void onStart(String id) {}

          @Override
          public void onDone(String id) {
            main.post(() -> ended(Integer.parseInt(id)));
          }

          @Override
          public void onError(String id) {
            onDone(id);
          }
        });
    speak(started);
  }

  private void speak(TextToSpeech speaking) {
    if (saying.isEmpty() || !pickVoice(speaking)) {
      ended(utterance);
    } else if (speaking.speak(saying, TextToSpeech.QUEUE_FLUSH, null, Integer.toString(utterance))
        != TextToSpeech.SUCCESS) {
      close();
    }
  }

  /** Replies quote the screen, so a voice that sends its text away is never used. */
  private boolean pickVoice(TextToSpeech speaking) {
    speaking.setLanguage(locale);
    Voice usual = speaking.getVoice();
    if (usual != null && isOnPhone(usual)) {
      return true;
    }
    Set<Voice> voices = Objects.requireNonNullElse(speaking.getVoices(), Set.<Voice>of());
    if (usual == null && voices.isEmpty()) {
      // An engine that names no voices offers no choice.
      return true;
    }
    return voices.stream()
        .filter(Speaker::isOnPhone)
        .filter(voice -> voice.getLocale().getLanguage().equals(locale.getLanguage()))
        .findFirst()
        .map(voice -> speaking.setVoice(voice) == TextToSpeech.SUCCESS)
        .orElse(false);
  }

  /** For a voice that isn't downloaded yet, the engine may put any other in its place. */
  private static boolean isOnPhone(Voice voice) {
    return !voice.isNetworkConnectionRequired()
        && !voice.getFeatures().contains(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED);
  }

  public void silence() {
    if (engine != null && ready) {
      engine.stop();
    }
    ended(utterance);
  }

  private void ended(int which) {
    if (which == utterance && !saying.isEmpty()) {
      saying = "";
      onQuiet.run();
    }
  }

  /** The next words start a new engine. */
  @Override
  public void close() {
    if (engine != null) {
      engine.shutdown();
    }
    engine = null;
    ready = false;
    ended(utterance);
  }
}
