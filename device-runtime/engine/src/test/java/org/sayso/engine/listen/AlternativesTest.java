package org.sayso.engine.listen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sayso.engine.language.Language;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Heard;

class AlternativesTest {
  private static final Expectation EXPECTED =
      new Expectation(
          Set.of("tap inbox", "scroll down", "tap send", "yes", "eight", "channel four"),
          Set.of("type"),
          Set.of(),
          false);

  @ParameterizedTest
  @CsvSource({
    "top in box, Tap Inbox, 0.8, Tap Inbox",
    "top in box, Tap Inbox, 0.5, top in box",
    "Channel 4, scroll down, 0.9, Channel 4",
    "type in box, tap inbox, 0.9, type in box",
    "tap sand, tap send, 0.9, tap sand",
    "guess, yes, 0.9, guess",
    "wait, 8, 0.9, wait"
  })
  void aRivalWinsOnlyIfItIsCloseExpectedAndHarmless(
      String first, String rival, double confidence, String chosen) {
    List<Heard> readings = List.of(new Heard(first, 0.9), new Heard(rival, confidence));

    assertThat(Alternatives.choose(readings, EXPECTED, Language.builtIn()).words())
        .isEqualTo(chosen);
  }
}
