package org.sayso.desktop.audio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.stream.IntStream;

/** Sound with bursts where speech would be. */
final class Tones {
  private Tones() {}

  /** Spans of quiet and of tone in turn, in milliseconds, over noise. From -1 to 1. */
  static double[] sound(int rate, double noise, int... spans) {
    var random = new Random(1);
    return IntStream.range(0, spans.length)
        .boxed()
        .flatMapToDouble(
            span ->
                IntStream.range(0, (int) ((long) rate * spans[span] / 1000))
                    .mapToDouble(i -> (span % 2) * 0.5 * Math.sin(2 * Math.PI * 440 * i / rate)))
        .map(sample -> sample + noise * random.nextGaussian())
        .toArray();
  }

  /** A WAV file's bytes. Only the last channel has the sound. */
  static byte[] wav(double[] sound, int rate, int channels, int bits, boolean floating) {
    int frame = channels * bits / 8;
    ByteBuffer file = ByteBuffer.allocate(44 + sound.length * frame).order(ByteOrder.LITTLE_ENDIAN);
    file.put("RIFF".getBytes(UTF_8)).putInt(file.capacity() - 8).put("WAVEfmt ".getBytes(UTF_8));
    file.putInt(16).putShort((short) (floating ? 3 : 1)).putShort((short) channels);
    file.putInt(rate).putInt(rate * frame).putShort((short) frame).putShort((short) bits);
    file.put("data".getBytes(UTF_8)).putInt(sound.length * frame);
    for (double sample : sound) {
      for (int channel = 1; channel <= channels; channel++) {
        double value = channel == channels ? sample : 0;
        long coded =
            floating
                ? Float.floatToIntBits((float) value)
                : (long) (value * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
        IntStream.range(0, bits / 8).forEach(i -> file.put((byte) (coded >> (8 * i))));
      }
    }
    return file.array();
  }
}
