package org.sayso.engine.resolve;

import static java.util.Objects.requireNonNull;

import java.text.DateFormatSymbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.engine.language.Language;
import org.sayso.engine.scene.Name;

/** Brings a date as it is said to the form in which apps shorten it: "June fourth" to "jun 4". */
final class DateWords {
  private static final Map<String, DateWords> BY_LOCALE = new ConcurrentHashMap<>();
  private static final Pattern DAY_WITH_ENDING = Pattern.compile("(\\d{1,2})\\p{L}{1,2}");

  private final Numbers numbers;

  /** The short name of each month and weekday, by that name and by the full one. */
  private final Map<String, String> shortNames = new HashMap<>();

  private DateWords(Language language) {
    numbers = language.numbers();
    var symbols = new DateFormatSymbols(Locale.forLanguageTag(language.locale()));
    add(symbols.getMonths(), symbols.getShortMonths());
    add(symbols.getWeekdays(), symbols.getShortWeekdays());
  }

  static DateWords of(Language language) {
    return BY_LOCALE.computeIfAbsent(language.locale(), unused -> new DateWords(language));
  }

  private void add(String[] full, String[] shortened) {
    for (int at = 0; at < full.length; at++) {
      String name = Folding.fold(shortened[at]);
      shortNames.put(Folding.fold(full[at]), name);
      shortNames.put(name, name);
    }
  }

  /** Whether the words, with numbers as digits, are a date and nothing else. */
  boolean isADate(List<String> words) {
    return words.stream().anyMatch(shortNames::containsKey)
        && words.stream().allMatch(word -> shortNames.containsKey(word) || Numbers.isDigits(word));
  }

  /** Takes words with numbers as digits. Those that name no month or weekday stay as they are. */
  List<String> shortened(List<String> words) {
    if (words.stream().noneMatch(shortNames::containsKey)) {
      return words;
    }
    List<String> date = new ArrayList<>();
    for (String word : words) {
      Matcher day = DAY_WITH_ENDING.matcher(word);
      OptionalInt ordinal = numbers.parseOrdinal(List.of(word));
      if (ordinal.isPresent()) {
        // "Twenty fourth" has become "20 fourth".
        boolean tens = !date.isEmpty() && date.get(date.size() - 1).matches("[23]0");
        date.add(
            Integer.toString(
                ordinal.getAsInt() + (tens ? Integer.parseInt(date.remove(date.size() - 1)) : 0)));
      } else {
        date.add(
            day.matches()
                ? requireNonNull(day.group(1))
                : shortNames.getOrDefault(word, Name.withoutLeadingZeros(word)));
      }
    }
    return date;
  }
}
