package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Number words: reading them as digits, and writing digits as words for a recogniser. */
public final class Numbers {
  private static final int HUNDRED = 100;
  private static final int THOUSAND = 1000;
  private static final int MAX_DIGITS = 6;

  private final Phrasebook<Integer> values = new Phrasebook<>();
  private final Phrasebook<Integer> ordinals = new Phrasebook<>();
  private final NavigableMap<Integer, String> names = new TreeMap<>();
  private final Map<Integer, String> ordinalNames = new HashMap<>();
  private final Phrasebook<Boolean> joiners;

  Numbers(Pack pack) {
    for (Pack.Entry number : pack.group("number")) {
      values.add(number.phrases(), Integer.valueOf(number.name()));
      names.put(Integer.valueOf(number.name()), number.phrases().get(0));
    }
    for (Pack.Entry ordinal : pack.group("ordinal")) {
      ordinals.add(ordinal.phrases(), Integer.valueOf(ordinal.name()));
      ordinalNames.put(Integer.valueOf(ordinal.name()), ordinal.phrases().get(0));
    }
    joiners = pack.wordList("joiner", "joiner");
  }

  public static boolean isDigits(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** "twenty two" becomes "22" and "one two" becomes "1", "2". "1st" becomes "first". */
  public List<String> toDigits(List<String> words) {
    List<String> result = new ArrayList<>(words.size());
    for (int at = 0; at < words.size(); ) {
      Phrasebook.Hit<Integer> number = numberAt(words, at);
      Phrasebook.Hit<Integer> ordinal = ordinals.at(words, at);
      if (number != null) {
        result.add(number.meaning().toString());
        at += number.length();
      } else if (ordinal != null) {
        result.add(requireNonNull(ordinalNames.get(ordinal.meaning())));
        at += ordinal.length();
      } else {
        result.add(words.get(at++));
      }
    }
    return result;
  }

  /** Words join into one number for as long as each fits into the place left by the one before. */
  private Phrasebook.@Nullable Hit<Integer> numberAt(List<String> words, int from) {
    int thousands = 0;
    int rest = 0;
    int room = Integer.MAX_VALUE;
    int end = from;
    while (true) {
      int next = room >= HUNDRED && end > from && joiners.at(words, end) != null ? end + 1 : end;
      Phrasebook.Hit<Integer> word = values.at(words, next);
      if (word == null) {
        break;
      }
      int value = word.meaning();
      if (value == THOUSAND && thousands == 0) {
        thousands = Math.max(1, rest) * THOUSAND;
        rest = 0;
        room = THOUSAND;
      } else if (value == HUNDRED && rest < HUNDRED) {
        rest = Math.max(1, rest) * HUNDRED;
        room = HUNDRED;
      } else if (value < room && (value > 0 || end == from)) {
        rest += value;
        room = value >= 20 && value % 10 == 0 ? 10 : 0;
      } else {
        break;
      }
      end = next + word.length();
    }
    return end == from ? null : new Phrasebook.Hit<>(thousands + rest, end - from);
  }

  /** The one number that the words are, in digits or spelled out. */
  public OptionalInt parse(List<String> words) {
    List<String> digits = toDigits(words);
    boolean one =
        digits.size() == 1 && isDigits(digits.get(0)) && digits.get(0).length() <= MAX_DIGITS;
    return one ? OptionalInt.of(Integer.parseInt(digits.get(0))) : OptionalInt.empty();
  }

  public OptionalInt parseOrdinal(List<String> words) {
    Integer ordinal = ordinals.get(words);
    return ordinal == null ? OptionalInt.empty() : OptionalInt.of(ordinal);
  }

  /** Up to 999 as one number; longer ones, and those with a leading zero, digit by digit. */
  public String spell(String digits) {
    if (digits.length() > 3 || (digits.length() > 1 && digits.startsWith("0"))) {
      return digits.chars().mapToObj(digit -> spell(digit - '0')).collect(joining(" "));
    }
    return spell(Integer.parseInt(digits));
  }

  private String spell(int number) {
    Map.Entry<Integer, String> largest = requireNonNull(names.floorEntry(number));
    int unit = largest.getKey();
    String head =
        unit >= HUNDRED ? spell(number / unit) + " " + largest.getValue() : largest.getValue();
    int rest = unit >= HUNDRED ? number % unit : number - unit;
    return rest == 0 ? head : head + " " + spell(rest);
  }
}
