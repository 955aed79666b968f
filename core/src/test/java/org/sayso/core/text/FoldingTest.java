package org.sayso.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Wi-Fi  Café…  | wi fi cafe
      Don’t STOP    | dont stop
      İPTAL ışık    | iptal isik
      Straße        | strasse
      Ｍｅｎｕ ٣      | menu 3
      ΟΔΌΣ οδός     | οδοσ οδοσ
      설정 ガイド     | 설정 ガイド
      सेटिंग         | सेटिंग
      """)
  void keepsOnlyWhatSpeechCarries(String written, String folded) {
    assertThat(Folding.fold(written)).isEqualTo(folded);
  }

  @Test
  void zeroWidthCharactersDoNotSplitAWord() {
    assertThat(Folding.fold("Set\u200Btings\u00AD")).isEqualTo("settings");
  }

  @Test
  void splitsIdsIntoWords() {
    assertThat(Folding.idWords("btnSendSMSNow_2x"))
        .containsExactly("btn", "send", "sms", "now", "2", "x");
  }
}
