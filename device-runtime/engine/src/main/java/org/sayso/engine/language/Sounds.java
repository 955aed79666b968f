package org.sayso.engine.language;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Typos;

/**
 * Phonetic matching: brings a label and what was heard to forms that are equal if they sound alike.
 */
public final class Sounds {
  /** High, since a label that sounds right is tapped without a question. */
  private static final int MIN_TYPO_LENGTH = 7;

  private static final int MIN_LENGTH_FOR_A_PLURAL = 4;

  private final Numbers numbers;
  private final Map<String, List<String>> symbolNames = new HashMap<>();
  private final Phrasebook<String> homophones = new Phrasebook<>();
  private final Map<String, String> rewrites = new LinkedHashMap<>();

  Sounds(Pack pack, Numbers numbers) {
    this.numbers = numbers;
    pack.group("symbol").forEach(symbol -> symbolNames.put(symbol.name(), symbol.phrases()));
    pack.file("sounds").synonyms().forEach((word, alike) -> homophones.add(alike, word));
    pack.group("sound")
        .forEach(
            sound -> sound.phrases().forEach(spelling -> rewrites.put(spelling, sound.name())));
  }

  /**
   * The ways to read a text aloud, with numbers as digits. "Black & White" has two, since people
   * and recognisers may drop the "and".
   */
  public List<List<String>> readings(List<String> words) {
    if (words.stream().noneMatch(Words::isSymbol)) {
      return words.isEmpty() ? List.of() : List.of(numbers.toDigits(words));
    }
    List<List<String>> readings = new ArrayList<>();
    if (words.size() == 1) {
      symbolNames
          .getOrDefault(words.get(0), List.of())
          .forEach(name -> readings.add(Words.of(name).folded()));
      readings.add(words);
      return readings;
    }
    List<String> named = new ArrayList<>();
    List<String> dropped = new ArrayList<>();
    for (String word : words) {
      if (!Words.isSymbol(word)) {
        named.add(word);
        dropped.add(word);
      } else if (symbolNames.containsKey(word)) {
        named.addAll(Words.of(symbolNames.get(word).get(0)).folded());
      }
    }
    // Nobody leaves out the sign of "-5".
    boolean negative = words.contains("-") || words.contains("−");
    (negative ? Stream.of(named) : Stream.of(named, dropped))
        .filter(reading -> !reading.isEmpty())
        .map(numbers::toDigits)
        .forEach(readings::add);
    return readings;
  }

  /** The words run together, so that "wi fi" is "wifi". Numbers stay apart: "1 5" is not "15". */
  public static String key(List<String> words) {
    var key = new StringBuilder();
    for (String word : words) {
      if (key.length() > 0
          && !word.isEmpty()
          && Character.isDigit(key.charAt(key.length() - 1))
          && Character.isDigit(word.charAt(0))) {
        key.append(' ');
      }
      key.append(word);
    }
    return key.toString();
  }

  /** Each word as a phonetic key, made with the pack's homophones and respelling rules. */
  public List<String> bySound(List<String> words) {
    return homophones.replaceAll(words, List::of).stream().map(this::respell).collect(toList());
  }

  private String respell(String word) {
    String spelled = "^" + word + "$";
    for (Map.Entry<String, String> rewrite : rewrites.entrySet()) {
      if (spelled.contains(rewrite.getKey())) {
        spelled = spelled.replace(rewrite.getKey(), rewrite.getValue());
      }
    }
    // Doubled letters sound like one, but for "ee" and "oo".
    var collapsed = new StringBuilder();
    for (int at = 1; at < spelled.length() - 1; at++) {
      char c = spelled.charAt(at);
      if (c != spelled.charAt(at - 1) || c > 'z' || Character.isDigit(c) || c == 'e' || c == 'o') {
        collapsed.append(c);
      }
    }
    return collapsed.toString();
  }

  /** Whether two phonetic keys are the same word, allowing for a plural "s" or one typo. */
  public static boolean alike(String a, String b) {
    return a.equals(b)
        || isPluralOf(a, b)
        || isPluralOf(b, a)
        || Typos.withinOneEdit(a, b, MIN_TYPO_LENGTH);
  }

  private static boolean isPluralOf(String word, String singular) {
    return word.length() >= MIN_LENGTH_FOR_A_PLURAL
        && word.length() == singular.length() + 1
        && word.startsWith(singular)
        && word.endsWith("s");
  }
}
