package org.sayso.core.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Number words: reading them as digits, and writing digits as words for a recogniser. What a
 * language builds in its own way ("einundzwanzig", "quatre-vingt-dix") its pack lists whole, so the
 * rules here only multiply hundreds and thousands and add what fits below them.
 */
public final class Numbers {
  private static final int HUNDRED = 100;
  private static final int THOUSAND = 1000;
  private static final int MAX_DIGITS = 6;

  /** A number as far as it has been read. What follows must be less than {@code room}. */
  private record Sum(int thousands, int rest, int room) {
    static final Sum START = new Sum(0, 0, Integer.MAX_VALUE);

    @Nullable Sum plus(int value) {
      if (value == THOUSAND && thousands == 0) {
        return new Sum(Math.max(1, rest) * THOUSAND, 0, THOUSAND);
      }
      if (value == HUNDRED && rest < HUNDRED) {
        return new Sum(thousands, Math.max(1, rest) * HUNDRED, HUNDRED);
      }
      if (value >= room || (value == 0 && !equals(START))) {
        return null;
      }
      return value >= THOUSAND
          ? new Sum(value, 0, THOUSAND)
          : new Sum(thousands, rest + value, roomBelow(value));
    }

    private static int roomBelow(int value) {
      if (value < 20 || value % 10 != 0) {
        return 0;
      }
      return value % HUNDRED == 0 ? HUNDRED : 10;
    }
  }

  private final Prefixes<Integer> values = new Prefixes<>();
  private final Prefixes<Boolean> joiners = new Prefixes<>();
  private final Prefixes<Integer> ordinals = new Prefixes<>();
  private final Map<String, String> digitNames = new HashMap<>();
  private final Map<String, Integer> repeats = new HashMap<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, String> ordinalNames = new HashMap<>();

  /**
   * @param phrasesById those of a {@code numbers.ava}, such as {@code number.20}, {@code ordinal.2}
   *     and {@code joiner}. The first phrase of an id is its usual name.
   * @param split parts a phrase into folded words, as the text to be read will be
   */
  public Numbers(Map<String, List<String>> phrasesById, Function<String, List<String>> split) {
    phrasesById.forEach(
        (id, phrases) -> phrases.forEach(phrase -> add(id, phrase, split.apply(phrase))));
  }

  private void add(String id, String phrase, List<String> words) {
    String spaced = String.join(" ", words);
    String suffix = id.substring(id.indexOf('.') + 1);
    if (id.startsWith("number.")) {
      Integer value = Integer.valueOf(suffix);
      names.putIfAbsent(value, phrase);
      values.add(spaced, value);
      values.add(String.join("", words), value);
    } else if (id.startsWith("ordinal.")) {
      Integer place = Integer.valueOf(suffix);
      ordinalNames.putIfAbsent(place, String.join("", words));
      ordinals.add(spaced, place);
    } else if (id.startsWith("digit.")) {
      digitNames.put(spaced, suffix);
    } else if (id.startsWith("repeat.")) {
      repeats.put(spaced, Integer.valueOf(suffix));
    } else if (id.equals("joiner")) {
      joiners.add(spaced, true);
    }
  }

  public static boolean hasDigit(String word) {
    return word.chars().anyMatch(Character::isDigit);
  }

  public static boolean isDigits(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** "twenty two" becomes "22" and "one two" becomes "1", "2". "1st" becomes "first". */
  public List<String> toDigits(List<String> words) {
    return rewrite(words, true);
  }

  /** As {@link #toDigits}, but ordinals stay as they are written. */
  public List<String> cardinalsToDigits(List<String> words) {
    return rewrite(words, false);
  }

  private List<String> rewrite(List<String> words, boolean withOrdinals) {
    String text = String.join(" ", words);
    List<String> result = new ArrayList<>(words.size());
    for (int at = 0, offset = 0; at < words.size(); ) {
      String word = words.get(at);
      int end = offset;
      Prefixes.Found<Integer> number = longestNumber(text, offset, Sum.START);
      if (number != null) {
        word = number.meaning().toString();
        end = number.end();
      }
      Prefixes.Found<Integer> ordinal = withOrdinals ? ordinalAt(text, offset) : null;
      if (ordinal != null && ordinal.end() > end) {
        word = requireNonNull(ordinalNames.get(ordinal.meaning()));
        end = ordinal.end();
      }
      result.add(word);
      do {
        offset += words.get(at++).length() + 1;
      } while (offset < end);
    }
    return result;
  }

  private Prefixes.@Nullable Found<Integer> ordinalAt(String text, int from) {
    return ordinals.at(text, from).stream()
        .filter(found -> endsAWord(text, found.end()))
        .findFirst()
        .orElse(null);
  }

  private static boolean endsAWord(String text, int at) {
    return at == text.length() || text.charAt(at) == ' ';
  }

  /** Its parts may stand apart or run together, but a number ends where a word does. */
  private Prefixes.@Nullable Found<Integer> longestNumber(String text, int from, Sum before) {
    Prefixes.Found<Integer> longest = null;
    for (Prefixes.Found<Integer> part : values.at(text, from)) {
      Sum sum = before.plus(part.meaning());
      if (sum == null) {
        continue;
      }
      int next = pastSpace(text, part.end());
      if (endsAWord(text, part.end())) {
        longest = longer(longest, new Prefixes.Found<>(sum.thousands + sum.rest, part.end()));
      }
      longest = longer(longest, longestNumber(text, next, sum));
      if (sum.room >= HUNDRED) {
        for (Prefixes.Found<Boolean> joiner : joiners.at(text, next)) {
          longest = longer(longest, longestNumber(text, pastSpace(text, joiner.end()), sum));
        }
      }
    }
    return longest;
  }

  private static int pastSpace(String text, int at) {
    return text.startsWith(" ", at) ? at + 1 : at;
  }

  private static Prefixes.@Nullable Found<Integer> longer(
      Prefixes.@Nullable Found<Integer> a, Prefixes.@Nullable Found<Integer> b) {
    return a == null || (b != null && b.end() > a.end()) ? b : a;
  }

  /** The one number that the words are, in digits or spelled out. */
  public OptionalInt parse(List<String> words) {
    List<String> digits = toDigits(words);
    boolean one =
        digits.size() == 1 && isDigits(digits.get(0)) && digits.get(0).length() <= MAX_DIGITS;
    return one ? OptionalInt.of(Integer.parseInt(digits.get(0))) : OptionalInt.empty();
  }

  /**
   * The digits of a number said whole or in parts: "one oh four", "double five", "nineteen ten".
   */
  public Optional<String> digits(List<String> words) {
    var digits = new StringBuilder();
    int times = 1;
    for (String word : cardinalsToDigits(words)) {
      String part = digitNames.getOrDefault(word, word);
      if (times == 1 && repeats.containsKey(word)) {
        times = repeats.get(word);
      } else if (isDigits(part)) {
        digits.append(String.join("", Collections.nCopies(times, part)));
        times = 1;
      } else {
        return Optional.empty();
      }
    }
    return times == 1 && digits.length() > 0 ? Optional.of(digits.toString()) : Optional.empty();
  }

  /** The value of {@link #digits}. */
  public OptionalInt parseInParts(List<String> words) {
    return parse(List.of(digits(words).orElse("")));
  }

  /** The ways to say a number digit by digit: "one zero four" and "one oh four". */
  public Set<String> spellByDigit(String digits) {
    Set<String> ways = new LinkedHashSet<>(List.of(byDigit(digits)));
    digitNames.forEach((name, digit) -> ways.add(byDigit(digits).replace(spell(digit), name)));
    return ways;
  }

  private String byDigit(String digits) {
    return digits.chars().mapToObj(digit -> spell(digit - '0')).collect(joining(" "));
  }

  public OptionalInt parseOrdinal(List<String> words) {
    String text = String.join(" ", words);
    Prefixes.Found<Integer> ordinal = ordinalAt(text, 0);
    return ordinal != null && ordinal.end() == text.length()
        ? OptionalInt.of(ordinal.meaning())
        : OptionalInt.empty();
  }

  /** Up to 999 as one number; longer ones, and those with a leading zero, digit by digit. */
  public String spell(String digits) {
    if (digits.length() > 3 || (digits.length() > 1 && digits.startsWith("0"))) {
      return byDigit(digits);
    }
    return spell(Integer.parseInt(digits));
  }

  private String spell(int number) {
    // A pack that lists no "two hundred" has the bare word, which needs a count before it.
    boolean counted = number >= HUNDRED && !names.containsKey(2 * HUNDRED);
    if (!counted && names.containsKey(number)) {
      return names.get(number);
    }
    int rest = number % (number >= HUNDRED ? HUNDRED : 10);
    String name = names.get(counted ? HUNDRED : number - rest);
    if (name == null || rest == number) {
      return Integer.toString(number);
    }
    String head = counted ? spell(number / HUNDRED) + " " + name : name;
    return rest == 0 ? head : head + " " + spell(rest);
  }
}
