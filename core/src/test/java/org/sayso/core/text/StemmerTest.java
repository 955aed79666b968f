package org.sayso.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StemmerTest {
  @ParameterizedTest
  @CsvSource({
    "batteries,batteri",
    "battery,batteri",
    "bought,buy",
    "running,run",
    "filled,fill",
    "glass,glass",
    "cables,cabl",
    "1990s,1990",
    "ps5s,ps5s",
    "vibration,vibration"
  })
  void stemsAreThoseThatWikiIndexesHold(String word, String stem) {
    assertThat(Stemmer.stem(word)).isEqualTo(stem);
  }

  @ParameterizedTest
  @CsvSource({
    "vibrate,vibration",
    "confirm,confirmations",
    "automatic,automatically",
    "week,weekly",
    "cancel,cancelled",
    "category,categories"
  })
  void derivedWordsShareARoot(String a, String b) {
    assertThat(Stemmer.root(a)).isEqualTo(Stemmer.root(b));
  }

  @ParameterizedTest
  @CsvSource({"send,sent", "form,format", "lock,unlock"})
  void labelsThatMeanDifferentThingsHaveDifferentRoots(String a, String b) {
    assertThat(Stemmer.root(a)).isNotEqualTo(Stemmer.root(b));
  }
}
