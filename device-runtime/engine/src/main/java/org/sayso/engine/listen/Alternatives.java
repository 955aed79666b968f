package org.sayso.engine.listen;

import java.util.List;
import java.util.stream.IntStream;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Command;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;
import org.sayso.engine.speech.Expectation;
import org.sayso.engine.speech.Expectations;
import org.sayso.engine.speech.Heard;

/** Picks among the readings that a recogniser offers for one utterance. */
public final class Alternatives {
  /** Readings further down, or this much less sure than the first, are other words altogether. */
  private static final int MAX_CONSIDERED = 3;

  private static final double MAX_DOUBT = 0.2;

  private Alternatives() {}

  /**
   * The first reading, unless it makes no sense now and a close rival is a whole expected phrase. A
   * rival is a guess, so it is never a yes, a number or a risky word.
   *
   * @param readings best first; not empty
   */
  public static Heard choose(List<Heard> readings, Expectation expected, Language language) {
    Heard first = readings.get(0);
    String spoken = spoken(first, language);
    if (expected.dictating()
        || expected.phrases().contains(spoken)
        || expected.openers().stream().anyMatch(opener -> spoken.startsWith(opener + " "))) {
      return first;
    }
    return readings.stream()
        .limit(MAX_CONSIDERED)
        .filter(rival -> rival.confidence() >= first.confidence() - MAX_DOUBT)
        .filter(rival -> expected.phrases().contains(spoken(rival, language)))
        .filter(rival -> isHarmless(Words.of(rival.words()), language))
        .findFirst()
        .orElse(first);
  }

  /** See {@link Speech#chanceAgainst}. A rival that isn't among the readings has no chance. */
  public static double chanceAgainst(List<Heard> readings, String heard, String rival) {
    double against = confidenceOf(readings, rival);
    return against == 0
        ? 1
        : confidenceOf(readings, heard) / (confidenceOf(readings, heard) + against);
  }

  private static double confidenceOf(List<Heard> readings, String words) {
    return readings.stream()
        .filter(reading -> Words.of(reading.words()).folded().equals(Words.of(words).folded()))
        .mapToDouble(Heard::confidence)
        .max()
        .orElse(0);
  }

  private static boolean isHarmless(Words words, Language language) {
    List<String> folded = words.folded();
    return language.riskyWords().risksOf(folded).isEmpty()
        && language.numbers().toDigits(folded).stream().noneMatch(Numbers::isDigits)
        && IntStream.range(0, words.size())
            .noneMatch(from -> language.grammar().is(Command.YES, words.slice(from, words.size())));
  }

  private static String spoken(Heard heard, Language language) {
    return Expectations.spoken(Words.of(heard.words()).folded(), language);
  }
}
