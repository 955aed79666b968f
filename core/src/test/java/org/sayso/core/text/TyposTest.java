package org.sayso.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TyposTest {
  @ParameterizedTest
  @CsvSource({"calendar,calender", "settings,setings", "history,histroy", "backup,backups"})
  void oneLetterMayBeChangedDroppedSwappedOrAdded(String a, String b) {
    assertThat(Typos.withinOneEdit(a, b, 6)).isTrue();
    assertThat(Typos.withinOneEdit(b, a, 6)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "enable,unable",
    "message,massage",
    "cr2032,cr2033",
    "share,shore",
    "reserve,reverse",
    "plant,plans"
  })
  void shortWordsCodesAndWordsWithAnotherStartOrTwoEditsAreDifferent(String a, String b) {
    assertThat(Typos.withinOneEdit(a, b, 6)).isFalse();
  }
}
