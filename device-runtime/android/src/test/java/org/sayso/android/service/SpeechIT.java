package org.sayso.android.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.content.Intent;
import android.media.AudioDeviceInfo;
import android.media.AudioManager;
import android.os.Bundle;
import android.speech.RecognizerIntent;
import android.speech.SpeechRecognizer;
import android.speech.tts.TextToSpeech;
import android.speech.tts.Voice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadows.AudioDeviceInfoBuilder;
import org.robolectric.shadows.ShadowAudioRecord;
import org.robolectric.shadows.ShadowSpeechRecognizer;
import org.robolectric.shadows.ShadowTextToSpeech;
import org.sayso.android.speech.Speaker;
import org.sayso.android.store.UserPreferences;

@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class SpeechIT {
  @Rule public final TestPhone phone = new TestPhone();
  private final Views views = new Views();

  @Before
  public void showAnApp() {
    phone.show(Views.column(views.button("Inbox"), views.button("Drafts")));
  }

  private List<String> vocabulary() {
    return phone
        .recogniser()
        .getLastRecognizerIntent()
        .getStringArrayListExtra(RecognizerIntent.EXTRA_BIASING_STRINGS);
  }

  @Test
  public void itFavoursTheScreensWordsAndWeighsAlternativesAndConfidence() {
    phone.start();
    phone.awaitExpecting("drafts");
    phone.say("giraffes", "drafts");
    Bundle doubtful = TestPhone.results("inbox");
    doubtful.putFloatArray(SpeechRecognizer.CONFIDENCE_SCORES, new float[] {0.3f});

    phone.recogniser().triggerOnResults(doubtful);
    phone.await(() -> phone.bubble().getText().toString().equals("I didn't catch that."));

    assertThat(views.clicks).containsExactly("Drafts");
    assertThat(vocabulary()).contains("inbox", "drafts").doesNotContain("tap inbox", "go back");
  }

  @Test
  public void itRestartsAfterSilenceErrorsAndAHang() {
    phone.start();
    Intent first = phone.recogniser().getLastRecognizerIntent();
    phone.recogniser().triggerOnError(SpeechRecognizer.ERROR_SPEECH_TIMEOUT);
    phone.await(() -> phone.recogniser().getLastRecognizerIntent() != first);

    for (int failure = 0; failure < 5; failure++) {
      phone.recogniser().triggerOnError(SpeechRecognizer.ERROR_SERVER_DISCONNECTED);
      assertThat(phone.isListening()).isFalse();
      phone.pass(Duration.ofSeconds(5));
    }
    assertThat(phone.bubble().getText().toString()).contains("Still trying");
    ShadowSpeechRecognizer hung = phone.recogniser();
    phone.pass(Duration.ofSeconds(31));
    assertThat(hung.isDestroyed()).isTrue();

    phone.mutter("inbox");
    phone.await(() -> views.clicks.contains("Inbox"));
  }

  @Test
  public void itObeysNoneOfItsOwnReplyButHearsStop() {
    new UserPreferences(phone.context()).set(UserPreferences.Option.SPOKEN_REPLIES, true);
    phone.start();
    phone.say("help");
    phone.await(() -> ShadowTextToSpeech.getLastTextToSpeechInstance() != null);
    ShadowTextToSpeech voice = shadowOf(ShadowTextToSpeech.getLastTextToSpeechInstance());

    phone.mutter("drafts");
    phone.recogniser().triggerOnPartialResults(TestPhone.results("go back show numbers stop"));
    phone.pass(Duration.ofMillis(400));
    phone.say("inbox");
    voice.getOnInitListener().onInit(TextToSpeech.SUCCESS);
    phone.await(() -> voice.getLastSpokenText() != null);

    assertThat(views.clicks).containsExactly("Inbox");
    assertThat(voice.getLastSpokenText()).contains("Inbox");
  }

  @Test
  public void repliesUseOnlyAnInstalledVoiceOfTheLanguageThatNeedsNoNetwork() {
    addVoice("online", Locale.US, true);
    addVoice("absent", Locale.US, false, TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED);
    addVoice("german", Locale.GERMANY, false);
    var quiet = new AtomicBoolean();
    try (var speaker = new Speaker(phone.context(), () -> quiet.set(true))) {
      speaker.say("Tapped Inbox", "en-US");
      ShadowTextToSpeech engine = shadowOf(ShadowTextToSpeech.getLastTextToSpeechInstance());
      engine.getOnInitListener().onInit(TextToSpeech.SUCCESS);
      phone.await(quiet::get);
      assertThat(engine.getLastSpokenText()).isNull();

      addVoice("offline", Locale.UK, false);
      speaker.say("Tapped Drafts", "en-US");

      assertThat(engine.getLastSpokenText()).isEqualTo("Tapped Drafts");
      assertThat(engine.getCurrentVoice().getName()).isEqualTo("offline");
    }
  }

  private static void addVoice(String name, Locale locale, boolean online, String... features) {
    ShadowTextToSpeech.addVoice(
        new Voice(
            name, locale, Voice.QUALITY_NORMAL, Voice.LATENCY_NORMAL, online, Set.of(features)));
  }

  @Test
  public void anOnlineRecogniserGetsAudioOnlyOnceAgreedAndNeverTheScreen() {
    ShadowSpeechRecognizer.setIsOnDeviceRecognitionAvailable(false);
    phone.connect();
    phone.await(() -> phone.bubble().getText().toString().contains("no offline recogniser"));
    assertThat(ShadowSpeechRecognizer.getLatestSpeechRecognizer()).isNull();

    new UserPreferences(phone.context()).set(UserPreferences.Option.ONLINE_RECOGNISER, true);
    SaysoService.running().orElseThrow().reload();
    phone.mutter("inbox");
    phone.await(() -> views.clicks.contains("Inbox"));
    phone.mutter("drafts");
    phone.await(() -> views.clicks.contains("Drafts"));

    assertThat(vocabulary()).isEmpty();
  }

  @Test
  public void aLanguageThatThePhoneCannotHearGivesWayToEnglish() throws IOException {
    Path pack = Files.createDirectories(phone.home().folder().resolve(".ava/core/cy-GB"));
    Files.copy(
        Path.of("../../ava-packs/cy-GB/screen-control.ava"), pack.resolve("screen-control.ava"));
    phone.home().languages().use("cy-GB");
    phone.start();
    assertThat(language()).isEqualTo("cy-GB");

    phone.recogniser().triggerOnError(SpeechRecognizer.ERROR_LANGUAGE_UNAVAILABLE);
    phone.pass(Duration.ofSeconds(2));

    phone.await(() -> phone.isListening() && language().equals("en-US"));
  }

  private String language() {
    return phone
        .recogniser()
        .getLastRecognizerIntent()
        .getStringExtra(RecognizerIntent.EXTRA_LANGUAGE);
  }

  @Test
  public void aBluetoothHeadsetIsUsedAndInACallSaysoRecordsForTheRecogniser() {
    AudioManager audio = phone.system(AudioManager.class);
    AudioDeviceInfo headset =
        AudioDeviceInfoBuilder.newBuilder().setType(AudioDeviceInfo.TYPE_BLUETOOTH_SCO).build();
    phone.start();
    assertThat(
            phone
                .recogniser()
                .getLastRecognizerIntent()
                .hasExtra(RecognizerIntent.EXTRA_AUDIO_SOURCE))
        .isFalse();
    ShadowAudioRecord.setSourceProvider(
        unused ->
            new ShadowAudioRecord.AudioRecordSource() {
              @Override
              public int readInByteArray(byte[] sound, int offset, int size, boolean blocking) {
                return 0;
              }
            });

    shadowOf(audio).addOutputDevice(headset, true);
    audio.setMode(AudioManager.MODE_IN_CALL);
    phone.recogniser().triggerOnError(SpeechRecognizer.ERROR_NO_MATCH);

    phone.await(
        () ->
            phone
                .recogniser()
                .getLastRecognizerIntent()
                .hasExtra(RecognizerIntent.EXTRA_AUDIO_SOURCE));
    assertThat(audio.getCommunicationDevice()).isEqualTo(headset);
  }
}
