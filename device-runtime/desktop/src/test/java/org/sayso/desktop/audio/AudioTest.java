package org.sayso.desktop.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;

class AudioTest {
  private static final Duration PAUSE = Duration.ofMillis(700);

  @TempDir Path folder;

  private static byte[] plain(double noise, int... spans) {
    return Tones.wav(Tones.sound(16_000, noise, spans), 16_000, 1, 16, false);
  }

  private List<Double> secondsOfUtterances(byte[] wav, Duration pause) throws IOException {
    List<Double> seconds = new ArrayList<>();
    try (var files = new WavFiles(List.of(Files.write(folder.resolve("a.wav"), wav)), pause)) {
      while (!files.hasEnded()) {
        files
            .next(Duration.ZERO)
            .ifPresent(heard -> seconds.add((double) heard.samples().length / heard.rate()));
      }
    }
    return seconds;
  }

  @ParameterizedTest
  @CsvSource({
    "8000, 1, 8, false",
    "11025, 2, 16, false",
    "22050, 1, 24, false",
    "44100, 2, 16, false",
    "48000, 2, 32, true",
    "96000, 6, 32, false"
  })
  void readsCommonFormatsAlike(int rate, int channels, int bits, boolean floating)
      throws IOException {
    byte[] wav = Tones.wav(Tones.sound(rate, 0, 500, 1000, 1000), rate, channels, bits, floating);
    List<Double> seconds = secondsOfUtterances(wav, PAUSE);
    assertThat(seconds).hasSize(1);
    assertThat(seconds.get(0)).isCloseTo(1.6, within(0.1));
  }

  @Test
  void thePauseLengthDecidesWhereAnUtteranceEndsEvenInANoisyRoom() throws IOException {
    byte[] halting = plain(0.03, 500, 400, 1000, 400, 500);
    assertThat(secondsOfUtterances(halting, PAUSE)).hasSize(2);
    assertThat(secondsOfUtterances(halting, Duration.ofMillis(1500))).hasSize(1);
  }

  @Test
  void noiseAndAClickAreNotSpeech() throws IOException {
    assertThat(secondsOfUtterances(plain(0.03, 2000, 20, 2000), PAUSE)).isEmpty();
  }

  @Test
  void refusesABadFileBeforeAnyIsPlayed() throws IOException {
    byte[] good = plain(0, 100, 500);
    Path first = Files.write(folder.resolve("good.wav"), good);
    Map<String, byte[]> bad =
        Map.of(
            "is empty", new byte[0],
            "not a WAV file", "tap send".getBytes(UTF_8),
            "not a WAV", Arrays.copyOf(good, 30),
            "cut off", Arrays.copyOf(good, 1000),
            "samples a second", Tones.wav(new double[10], 5, 1, 16, false));
    for (var entry : bad.entrySet()) {
      Path file = Files.write(folder.resolve("bad.wav"), entry.getValue());
      assertThatThrownBy(() -> new WavFiles(List.of(first, file), PAUSE))
          .isInstanceOf(BadInputException.class)
          .hasMessageStartingWith(file + ": ")
          .hasMessageContaining(entry.getKey());
    }
  }

  @Test
  void aMicrophoneDeliversWhatItHeardAndThenSaysThatItIsGone() {
    byte[] wav = plain(0, 300, 500, 1000);
    var sound = new ByteArrayInputStream(Arrays.copyOfRange(wav, 44, wav.length));
    try (var microphone = new Microphone(sound, PAUSE, () -> {})) {
      assertThat(microphone.next(Duration.ofSeconds(20))).isPresent();
      assertThatThrownBy(
              () -> IntStream.range(0, 2000).forEach(i -> microphone.next(Duration.ofMillis(10))))
          .isInstanceOf(ServiceException.class);
    }
  }
}
