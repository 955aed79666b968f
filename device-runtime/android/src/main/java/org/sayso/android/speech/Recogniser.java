package org.sayso.android.speech;

import android.Manifest;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.speech.RecognitionListener;
import android.speech.RecognizerIntent;
import android.speech.SpeechRecognizer;
import android.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sayso.android.R;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;
import org.sayso.android.store.UserPreferences;
import org.sayso.engine.speech.Heard;

/** Keeps Android's recogniser going, one utterance after another. For the main thread only. */
final class Recogniser implements RecognitionListener, AutoCloseable {
  private static final int MAX_READINGS = 3;
  private static final long FIRST_RETRY_MILLIS = 100;
  private static final long LAST_RETRY_MILLIS = 5000;

  /** A recogniser that has said nothing for this long has hung. */
  private static final long HUNG_MILLIS = 30_000;

  /** A restart loses a moment of sound, which is safe only just after a command. */
  private static final long RESTART_WINDOW_MILLIS = 1500;

  private static final int FAILURES_WORTH_TELLING = 4;

  private final Context context;
  private final Consumer<List<Heard>> onHeard;
  private final Consumer<String> onWordsSoFar;
  private final Consumer<String> onTrouble;
  private final Runnable onMissingLanguage;
  private final UserPreferences preferences;
  private final CallAudio callAudio;
  private final Handler main = new Handler(Looper.getMainLooper());
  private @Nullable SpeechRecognizer android;
  private String locale = "";
  private List<String> vocabulary = List.of();
  private boolean onDevice;
  private boolean deviceLacksLanguage;
  private long restartableUntil;
  private int failures;

  /**
   * @param onHeard gets an utterance's readings, best first and never none
   * @param onTrouble gets the reason why it can't hear, and an empty one once it hears again
   */
  Recogniser(
      Context context,
      Consumer<List<Heard>> onHeard,
      Consumer<String> onWordsSoFar,
      Consumer<String> onTrouble,
      Runnable onMissingLanguage) {
    this.context = context;
    this.onHeard = onHeard;
    this.onWordsSoFar = onWordsSoFar;
    this.onTrouble = onTrouble;
    this.onMissingLanguage = onMissingLanguage;
    preferences = new UserPreferences(context);
    callAudio = new CallAudio(context);
  }

  void start(String locale) {
    close();
    this.locale = locale;
    deviceLacksLanguage = false;
    listen();
  }

  void biasTowards(List<String> words) {
    boolean changed = !words.equals(vocabulary);
    vocabulary = words;
    if (changed && onDevice && SystemClock.uptimeMillis() < restartableUntil) {
      restart();
    }
  }

  /** Drops what was heard so far. */
  void restart() {
    if (android != null) {
      android.cancel();
      listen();
    }
  }

  private void listen() {
    restartableUntil = 0;
    watch();
    try {
      SpeechRecognizer ready = android != null ? android : create();
      android = ready;
      if (ready != null) {
        ready.startListening(callAudio.attachTo(request()));
      }
    } catch (RuntimeException e) {
      Failures.log(e);
      fail(R.string.trouble_recogniser);
    }
  }

  private @Nullable SpeechRecognizer create() {
    boolean onlineAllowed = preferences.isOn(UserPreferences.Option.ONLINE_RECOGNISER);
    onDevice = ApiCompat.hasOnDeviceRecogniser(context) && !(deviceLacksLanguage && onlineAllowed);
    if (context.checkSelfPermission(Manifest.permission.RECORD_AUDIO)
        != PackageManager.PERMISSION_GRANTED) {
      fail(R.string.trouble_microphone);
      return null;
    }
    // Any other recogniser may send audio away, even when it is asked to prefer not to.
    if (!onDevice && !onlineAllowed) {
      fail(R.string.trouble_no_recogniser);
      return null;
    }
    SpeechRecognizer made =
        onDevice
            ? ApiCompat.onDeviceRecogniser(context)
            : SpeechRecognizer.createSpeechRecognizer(context);
    made.setRecognitionListener(this);
    return made;
  }

  /** The vocabulary is what is on the screen, so only the on-device recogniser gets it. */
  private Intent request() {
    return new Intent(RecognizerIntent.ACTION_RECOGNIZE_SPEECH)
        .putExtra(RecognizerIntent.EXTRA_LANGUAGE_MODEL, RecognizerIntent.LANGUAGE_MODEL_FREE_FORM)
        .putExtra(RecognizerIntent.EXTRA_LANGUAGE, locale)
        .putExtra(RecognizerIntent.EXTRA_MAX_RESULTS, MAX_READINGS)
        .putExtra(RecognizerIntent.EXTRA_PARTIAL_RESULTS, true)
        .putExtra(RecognizerIntent.EXTRA_PREFER_OFFLINE, onDevice)
        .putExtra(RecognizerIntent.EXTRA_MASK_OFFENSIVE_WORDS, false)
        .putStringArrayListExtra(
            RecognizerIntent.EXTRA_BIASING_STRINGS,
            new ArrayList<>(onDevice ? vocabulary : List.of()));
  }

  private void watch() {
    later(
        HUNG_MILLIS,
        () -> {
          close();
          listen();
        });
  }

  private void later(long millis, Runnable next) {
    main.removeCallbacksAndMessages(null);
    main.postDelayed(next, millis);
  }

  /** Never gives up: its user may have no other way to start it. */
  private void fail(int reason) {
    close();
    if (++failures >= FAILURES_WORTH_TELLING) {
      onTrouble.accept(context.getString(reason));
    }
    later(
        Math.min(LAST_RETRY_MILLIS, FIRST_RETRY_MILLIS << Math.min(failures, Byte.SIZE)),
        this::listen);
  }

  private void worked() {
    failures = 0;
    onTrouble.accept("");
  }

  @Override
  public void onResults(Bundle results) {
    worked();
    List<Heard> readings = readings(results);
    listen();
    restartableUntil = SystemClock.uptimeMillis() + RESTART_WINDOW_MILLIS;
    if (!readings.isEmpty()) {
      onHeard.accept(readings);
    }
  }

  /** Recognisers that don't score give no array, or fill it with 0 or -1. */
  private static List<Heard> readings(Bundle results) {
    List<String> texts = results.getStringArrayList(SpeechRecognizer.RESULTS_RECOGNITION);
    float[] scores = results.getFloatArray(SpeechRecognizer.CONFIDENCE_SCORES);
    List<Heard> readings = new ArrayList<>();
    for (int at = 0; texts != null && at < texts.size(); at++) {
      double unscored = readings.isEmpty() ? 1 : readings.get(0).confidence();
      if (!TextUtils.isEmpty(texts.get(at))) {
        readings.add(
            new Heard(
                texts.get(at).trim(),
                scores != null && at < scores.length && scores[at] > 0 ? scores[at] : unscored));
      }
    }
    return readings;
  }

  @Override
  public void onPartialResults(Bundle results) {
    onBeginningOfSpeech();
    readings(results).stream().findFirst().ifPresent(heard -> onWordsSoFar.accept(heard.words()));
  }

  @Override
  public void onBeginningOfSpeech() {
    restartableUntil = 0;
    watch();
  }

  @Override
  public void onError(int error) {
    switch (error) {
      case SpeechRecognizer.ERROR_NO_MATCH, SpeechRecognizer.ERROR_SPEECH_TIMEOUT -> {
        worked();
        later(FIRST_RETRY_MILLIS, this::listen);
      }
      case SpeechRecognizer.ERROR_LANGUAGE_NOT_SUPPORTED,
          SpeechRecognizer.ERROR_LANGUAGE_UNAVAILABLE ->
          lackLanguage();
      case SpeechRecognizer.ERROR_INSUFFICIENT_PERMISSIONS -> fail(R.string.trouble_microphone);
      default -> fail(R.string.trouble_recogniser);
    }
  }

  /** The recogniser is kept for a moment, so that the request for its model gets through. */
  private void lackLanguage() {
    SpeechRecognizer lacking = android;
    if (onDevice && !deviceLacksLanguage && lacking != null) {
      Failures.runLogged(() -> ApiCompat.downloadSpeechModel(lacking, request()));
    }
    boolean canGoOnline = onDevice && preferences.isOn(UserPreferences.Option.ONLINE_RECOGNISER);
    deviceLacksLanguage = true;
    onTrouble.accept(context.getString(R.string.trouble_language));
    later(
        RESTART_WINDOW_MILLIS,
        () -> {
          fail(R.string.trouble_language);
          if (!canGoOnline) {
            onMissingLanguage.run();
          }
        });
  }

  @Override
  public void onReadyForSpeech(Bundle unused) {}

  @Override
  public void onRmsChanged(float decibels) {}

  @Override
  public void onBufferReceived(byte[] sound) {}

  @Override
  public void onEndOfSpeech() {}

  @Override
  public void onEvent(int type, Bundle unused) {}

  @Override
  public void close() {
    main.removeCallbacksAndMessages(null);
    callAudio.close();
    SpeechRecognizer old = android;
    android = null;
    if (old != null) {
      Failures.runLogged(old::destroy);
    }
  }
}
