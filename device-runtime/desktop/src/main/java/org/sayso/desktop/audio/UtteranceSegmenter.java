package org.sayso.desktop.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;

/**
 * Cuts a stream at its pauses, by energy-based voice activity detection over an adaptive noise
 * floor.
 */
final class UtteranceSegmenter {
  /** What the speech model was trained on. It takes higher rates too. */
  static final int MIN_RATE = 16_000;

  private static final int FRAME_MILLIS = 20;

  /** The noise floor is the quietest frame of the last few seconds: even fluent speech has gaps. */
  private static final int NOISE_FLOOR_FRAMES = 4_000 / FRAME_MILLIS;

  /** About 10 dB. */
  private static final double SPEECH_OVER_NOISE = 3;

  /** About -54 dB of full scale, for recordings whose background is digital silence. */
  private static final double MIN_SPEECH_LEVEL = 64;

  /** Kept on both sides, as words begin and end more softly than the threshold. */
  private static final int MARGIN_FRAMES = 300 / FRAME_MILLIS;

  /** Less is a click or a knock. */
  private static final int MIN_LOUD_FRAMES = 80 / FRAME_MILLIS;

  /** Sound that never pauses is cut here, which bounds memory and delay. */
  private static final int MAX_FRAMES = 30_000 / FRAME_MILLIS;

  private final InputStream sound;
  private final int rate;
  private final long pauseFrames;
  private final Deque<Double> recentLevels = new ArrayDeque<>();

  /** The sound must be in {@link #format}. */
  UtteranceSegmenter(InputStream sound, int rate, Duration pause) {
    this.sound = sound;
    this.rate = rate;
    this.pauseFrames = pause.toMillis() / FRAME_MILLIS;
  }

  static AudioFormat format(int rate) {
    return new AudioFormat(rate, Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ false);
  }

  /** Blocks until an utterance is over. Nothing at the end of the stream. */
  Optional<Utterance> next() throws IOException {
    List<short[]> frames = new ArrayList<>();
    int loud = 0;
    int quiet = 0;
    for (short[] frame = frame(); frame.length > 0; frame = frame()) {
      frames.add(frame);
      if (isLoud(frame)) {
        loud++;
        quiet = 0;
      } else if (loud > 0) {
        quiet++;
      }
      if (quiet >= pauseFrames || frames.size() >= MAX_FRAMES) {
        if (loud >= MIN_LOUD_FRAMES) {
          break;
        }
        loud = 0;
        quiet = 0;
      }
      if (loud == 0) {
        frames.subList(0, Math.max(0, frames.size() - MARGIN_FRAMES)).clear();
      }
    }
    int end = frames.size() - Math.max(0, quiet - MARGIN_FRAMES);
    return loud < MIN_LOUD_FRAMES
        ? Optional.empty()
        : Optional.of(new Utterance(frames.subList(0, end), rate));
  }

  private short[] frame() throws IOException {
    byte[] bytes = sound.readNBytes(rate * FRAME_MILLIS / 1000 * Short.BYTES);
    short[] samples = new short[bytes.length / Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
    return samples;
  }

  private boolean isLoud(short[] frame) {
    double level = level(frame);
    recentLevels.addLast(level);
    if (recentLevels.size() > NOISE_FLOOR_FRAMES) {
      recentLevels.removeFirst();
    }
    return level > Math.max(MIN_SPEECH_LEVEL, SPEECH_OVER_NOISE * Collections.min(recentLevels));
  }

  /** The standard deviation, which a microphone's constant offset doesn't raise. */
  private static double level(short[] frame) {
    double sum = 0;
    double squares = 0;
    for (short sample : frame) {
      sum += sample;
      squares += (double) sample * sample;
    }
    double mean = sum / frame.length;
    return Math.sqrt(Math.max(0, squares / frame.length - mean * mean));
  }
}
