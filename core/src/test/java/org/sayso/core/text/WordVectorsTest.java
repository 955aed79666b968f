package org.sayso.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.text.WordVectors.Row;

class WordVectorsTest {
  private final WordVectors table =
      WordVectors.ofPieces(
          Map.of(
              " tap", new Row(new float[] {1, 0}, 0.8f),
              " the", new Row(new float[] {0, 1}, 0.6f)));

  @Test
  void takesTheWeightedMeanOfFoldedWords() {
    assertThat(table.encode("TAP thé!")).containsExactly(new float[] {0.8f, 0.6f}, within(1e-5f));
  }

  @Test
  void findsUnknownTextUnrelatedToEverything() {
    assertThat(table.similarity("zoom", "zoom")).isZero();
    assertThat(table.similarity("", "tap")).isZero();
    assertThat(WordVectors.NONE.similarity("tap", "tap")).isZero();
  }

  @Test
  void cutsTextIntoTheLongestPiecesAndSkipsTheRest() {
    var pieces = new WordPieces(" tap\n tape\n tapestry\nping\ns\n設定");
    assertThat(pieces.of("tapping tapes")).containsExactly(0, 3, 1, 4);
    assertThat(pieces.of("音の設定")).containsExactly(5);
  }

  @Test
  void readsTheFirstVersionOfItsFile() {
    var frozen = WordVectors.read(Bytes.ofResource(getClass(), "/frozen/words-1.vectors"));
    assertThat(frozen.encode("tap the")).containsExactly(new float[] {0.8f, 0.6f}, within(1e-5f));
  }

  @Test
  void refusesAFileThatIsCutOffAnywhere() {
    byte[] whole = table.toBytes();
    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> WordVectors.read(part)).isInstanceOf(BadInputException.class);
    }
  }
}
