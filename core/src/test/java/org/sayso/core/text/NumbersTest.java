package org.sayso.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.core.ava.AvaFile;

class NumbersTest {
  private final Numbers english =
      new Numbers(AvaFile.builtIn("numbers").phrasesById(), Folding::words);

  @ParameterizedTest
  @CsvSource({
    "twenty thirty two,20 32",
    "two thousand and thirty two,2032",
    "one hundred and bolts,100 and bolts",
    "someone often,someone often",
    "the 2nd of ten,the second of 10"
  })
  void readsTheLongestNumberAtEachWord(String said, String read) {
    assertThat(english.toDigits(Folding.words(said))).isEqualTo(Folding.words(read));
  }

  @Test
  void canLeaveOrdinalsAsWritten() {
    assertThat(english.cardinalsToDigits(Folding.words("2nd of ten")))
        .containsExactly("2nd", "of", "10");
  }
}
