package org.sayso.wiki.answer.question;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpokenWordsTest {
  /** Released indexes hold a bare "hundred" or "thousand" of a title as a word. */
  @ParameterizedTest
  @CsvSource({"hundred,100,hundr", "thousand,1000,thousand"})
  void looksABareNumberWordUpBothAsDigitsAndAsAWord(String said, String digits, String stem) {
    assertThat(new SpokenWords(said).keys()).contains(digits, stem);
  }
}
