package org.sayso.core.secret;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretShapesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Card 6011-0009-9013-9424 saved | Card … saved",
        "G-660241 is your code | … is your code",
        "Türcode 7315 | Türcode …",
        "Vahvistusnumerosi on tänään 7315 | Vahvistusnumerosi on tänään …",
        "7315 | …",
        "验证码７３１５，请勿泄露 | 验证码…",
        "Your password for the shop is tulip bed | Your password for the shop is …",
        "Tr0ub4dor | …",
        "moon#light | …",
        "Enter K7X9PQ | Enter …",
        "WXYZ-2345-ABCD | …"
      })
  void masksTheSecretAndKeepsTheWordsRoundIt(String text, String masked) {
    assertThat(SecretShapes.mask(text)).startsWith(masked).doesNotContainPattern("\\p{Nd}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Giro 7731",
        "Amex •••• 1005",
        "Card ending in 8812",
        "1080p",
        "1000 ms",
        "2024",
        "2024-03-01",
        "10:32",
        "£12.50",
        "Forgot password?",
        "Postcode 90210",
        "Wi-Fi & Bluetooth",
        "READ-ONLY",
        "Version 3.2.1"
      })
  void leavesAnOrdinaryLabelAlone(String label) {
    assertThat(SecretShapes.mask(label)).isEqualTo(label);
  }
}
