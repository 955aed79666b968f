package org.sayso.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.text.WordVectors;

class EnglishVectorsTest {
  private static final List<String> ROWS =
      List.of("Font size", "Volume", "Language", "Delete", "Camera", "Password", "Sync interval");

  private final WordVectors english = EnglishVectors.get();

  @ParameterizedTest
  @CsvSource({
    "make the letters bigger, Font size",
    "louder, Volume",
    "switch to Spanish, Language",
    "erase it, Delete",
    "take a photo, Camera"
  })
  void findsARowThatSharesNoWordWithTheRequest(String said, String row) {
    assertThat(ROWS.stream().max(Comparator.comparingDouble(one -> english.similarity(said, one))))
        .contains(row);
  }

  @Test
  void weighsWordsByRarity() {
    assertThat(english.weight("the")).isLessThan(0.1);
    assertThat(english.weight("vibration")).isGreaterThan(0.9);
  }

  @Test
  void knowsNothingOfAnotherScript() {
    assertThat(english.similarity("設定", "設定")).isZero();
  }

  @Test
  void fitsInEightMegabytes() {
    assertThat(english.toBytes().length).isLessThan(8_000_000);
  }
}
