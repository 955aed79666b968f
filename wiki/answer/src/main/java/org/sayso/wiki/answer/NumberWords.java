package org.sayso.wiki.answer;

import java.util.ArrayList;
import java.util.List;

/** Turns English number words into digits. */
final class NumberWords {
  private static final List<String> SMALL =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen seventeen eighteen nineteen")
              .split(" ", -1));
  private static final List<String> TENS =
      List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");

  private final List<String> words;
  private int at;

  private NumberWords(List<String> words) {
    this.words = words;
  }

  /** "Twenty thirty two" gives 20 and 32; "two thousand and thirty two" gives 2032. */
  static List<String> toDigits(List<String> words) {
    var reader = new NumberWords(words);
    List<String> read = new ArrayList<>();
    while (reader.at < words.size()) {
      int number = reader.scaled(1000);
      read.add(number < 0 ? words.get(reader.at++) : String.valueOf(number));
    }
    return read;
  }

  /** A number whose largest unit is at most {@code scale}, or -1. */
  private int scaled(int scale) {
    if (scale < 100) {
      return belowHundred();
    }
    int number = scaled(scale / 10);
    if (number < 0 || !take(scale == 100 ? "hundred" : "thousand")) {
      return number;
    }
    int afterUnit = at;
    take("and");
    int rest = scaled(scale / 10);
    if (rest < 0) {
      at = afterUnit;
    }
    return number * scale + Math.max(rest, 0);
  }

  private int belowHundred() {
    int tens = TENS.indexOf(next());
    int small = SMALL.indexOf(next());
    if (tens < 0) {
      at += small < 0 ? 0 : 1;
      return small;
    }
    at++;
    int ones = SMALL.subList(1, 10).indexOf(next()) + 1;
    at += ones == 0 ? 0 : 1;
    return (tens + 2) * 10 + ones;
  }

  private String next() {
    return at < words.size() ? words.get(at) : "";
  }

  private boolean take(String word) {
    boolean there = next().equals(word);
    at += there ? 1 : 0;
    return there;
  }
}
