package org.sayso.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.ServiceException;

class OnnxEncoderTest {
  private static double closeness(String one, String other) {
    float[] a = OnnxEncoder.shared().encode(one);
    float[] b = OnnxEncoder.shared().encode(other);
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  @Test
  void putsAParaphraseCloserThanASentenceThatSharesItsWords() {
    assertThat(closeness("the car is broken", "my automobile needs repair"))
        .isGreaterThan(closeness("the car is broken", "the promise is broken"));
  }

  @Test
  void ignoresCaseAndAccents() {
    assertThat(closeness("CAFÉ menu", "cafe menu")).isBetween(0.9999, 1.0001);
  }

  @Test
  void cutsWordsIntoPiecesAndTextToTheLimit() {
    var pieces =
        new WordPiece(Map.of("[CLS]", 1, "[SEP]", 2, "[UNK]", 3, "tap", 4, "##ping", 5, "!", 6));

    assertThat(pieces.tokenize("Tapping tapz!", 9)).containsExactly(1, 4, 5, 3, 6, 2);
    assertThat(pieces.tokenize("tap tap tap", 3)).containsExactly(1, 4, 2);
  }

  /** A process of its own, since the library is loaded only once. */
  static final class WithoutTheLibrary {
    public static void main(String[] args) {
      assertThatThrownBy(() -> OnnxEncoder.shared().encode("hello"))
          .isInstanceOf(ServiceException.class)
          .hasMessageContaining("doesn't run on this system");
    }
  }

  @Test
  void saysSoWhereOnnxRuntimeHasNoLibrary(@TempDir Path empty) throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Donnxruntime.native.path=" + empty,
                "-cp",
                System.getProperty("java.class.path"),
                WithoutTheLibrary.class.getName())
            .redirectErrorStream(true)
            .start();

    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.waitFor()).as(output).isZero();
  }
}
