package org.sayso.android.speech;

import android.content.Context;
import android.content.Intent;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioRecord;
import android.media.MediaRecorder;
import android.os.ParcelFileDescriptor;
import android.speech.RecognizerIntent;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sayso.android.platform.ApiCompat;
import org.sayso.android.platform.Failures;

/**
 * In a call Android gives the recogniser silence, but lets an accessibility service record. So
 * Sayso then records, and pipes the sound to the recogniser.
 */
final class CallAudio implements AutoCloseable {
  /** Mono, 16 bits and this rate are what a recogniser expects unless it is told otherwise. */
  private static final int SAMPLES_A_SECOND = 16_000;

  private static final int TENTH_OF_A_SECOND_BYTES = SAMPLES_A_SECOND / 5;

  private final AudioManager audio;
  private @Nullable ParcelFileDescriptor source;

  CallAudio(Context context) {
    audio = context.getSystemService(AudioManager.class);
  }

  /** Outside a call the request stays as it is, and the recogniser opens the microphone. */
  Intent attachTo(Intent request) {
    close();
    int mode = audio.getMode();
    if (!ApiCompat.recogniserTakesAudio()
        || (mode != AudioManager.MODE_IN_CALL && mode != AudioManager.MODE_IN_COMMUNICATION)) {
      return request;
    }
    try {
      ParcelFileDescriptor[] pipe = ParcelFileDescriptor.createPipe();
      source = pipe[0];
      new Thread(() -> Failures.runLogged(() -> record(pipe)), "sayso-call-audio").start();
      return request.putExtra(RecognizerIntent.EXTRA_AUDIO_SOURCE, pipe[0]);
    } catch (IOException e) {
      Failures.log(e);
      return request;
    }
  }

  private static void record(ParcelFileDescriptor[] pipe) {
    var microphone =
        new AudioRecord(
            MediaRecorder.AudioSource.VOICE_RECOGNITION,
            SAMPLES_A_SECOND,
            AudioFormat.CHANNEL_IN_MONO,
            AudioFormat.ENCODING_PCM_16BIT,
            10 * TENTH_OF_A_SECOND_BYTES);
    try (var out = new ParcelFileDescriptor.AutoCloseOutputStream(pipe[1])) {
      microphone.startRecording();
      byte[] sound = new byte[TENTH_OF_A_SECOND_BYTES];
      for (int size;
          pipe[0].getFileDescriptor().valid()
              && (size = microphone.read(sound, 0, sound.length)) > 0; ) {
        out.write(sound, 0, size);
      }
    } catch (IOException expected) {
      // The recogniser has heard enough, and has closed its end.
    } finally {
      microphone.release();
    }
  }

  @Override
  public void close() {
    try (var unused = source) {
      source = null;
    } catch (IOException e) {
      Failures.log(e);
    }
  }
}
