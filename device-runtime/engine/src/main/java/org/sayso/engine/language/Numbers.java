package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Prefixes;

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
  private final Phrasebook<Integer> ordinals = new Phrasebook<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, String> ordinalNames = new HashMap<>();

  Numbers(Pack pack) {
    for (Pack.Entry number : pack.group("number")) {
      Integer value = Integer.valueOf(number.name());
      names.putIfAbsent(value, number.phrases().get(0));
      for (String phrase : number.phrases()) {
        List<String> words = Words.of(phrase).folded();
        values.add(String.join(" ", words), value);
        values.add(String.join("", words), value);
      }
    }
    for (Pack.Entry ordinal : pack.group("ordinal")) {
      Integer place = Integer.valueOf(ordinal.name());
      ordinals.add(ordinal.phrases(), place);
      ordinalNames.putIfAbsent(place, Sounds.key(Words.of(ordinal.phrases().get(0)).folded()));
    }
    pack.phrases("joiner", "joiner")
        .forEach(joiner -> joiners.add(String.join(" ", Words.of(joiner).folded()), true));
  }

  public static boolean isDigits(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** "twenty two" becomes "22" and "one two" becomes "1", "2". "1st" becomes "first". */
  public List<String> toDigits(List<String> words) {
    String text = String.join(" ", words);
    List<String> result = new ArrayList<>(words.size());
    int offset = 0;
    for (int at = 0; at < words.size(); ) {
      Prefixes.Found<Integer> number = longestNumber(text, offset, Sum.START);
      int length = number == null ? 0 : wordsIn(words, at, number.end() - offset);
      Phrasebook.Hit<Integer> ordinal = ordinals.at(words, at);
      if (ordinal != null && ordinal.length() > length) {
        result.add(requireNonNull(ordinalNames.get(ordinal.meaning())));
        length = ordinal.length();
      } else {
        result.add(number == null ? words.get(at) : number.meaning().toString());
      }
      for (int end = at + Math.max(1, length); at < end; at++) {
        offset += words.get(at).length() + 1;
      }
    }
    return result;
  }

  private static int wordsIn(List<String> words, int from, int characters) {
    int end = from;
    for (int left = characters; left > 0; end++) {
      left -= words.get(end).length() + 1;
    }
    return end - from;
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
      if (part.end() == text.length() || next > part.end()) {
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

  OptionalInt parseOrdinal(List<String> words) {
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
