package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Span;

/** Reads the dates and times that people say into a form. All of the words must be part of one. */
public final class SpokenDates {
  private static final int YEAR_DIGITS = 4;
  private static final int HALF_DAY = 12;
  private static final int HUNDRED = 100;

  /** A day as it is written with its ending: "14th", "1er". */
  private static final Pattern WRITTEN_DAY = Pattern.compile("(\\d{1,2})\\p{L}{1,2}");

  private final Language language;
  private final Numbers numbers;
  private final Phrasebook<Month> months = new Phrasebook<>();

  public SpokenDates(Language language) {
    this.language = language;
    numbers = language.numbers();
    Locale locale = Locale.forLanguageTag(language.locale());
    for (Month month : Month.values()) {
      months.add(
          Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)
              .map(style -> month.getDisplayName(style, locale))
              .collect(toList()),
          month);
    }
  }

  /** Whether this language writes the day before the month. */
  public boolean dayComesFirst() {
    String pattern =
        DateTimeFormatterBuilder.getLocalizedDateTimePattern(
            FormatStyle.SHORT,
            null,
            IsoChronology.INSTANCE,
            Locale.forLanguageTag(language.locale()));
    return pattern.indexOf('d') < pattern.indexOf('M');
  }

  /** Nothing unless the words are exactly one day that exists, with its year. */
  public Optional<LocalDate> date(Words said, boolean dayFirst) {
    List<String> words = withoutFiller(said);
    List<Span<Month>> named = months.findAll(words);
    if (named.size() != 1) {
      return inFigures(numbers.cardinalsToDigits(words), dayFirst);
    }
    Span<Month> month = named.get(0);
    List<String> rest = without(words, month);
    Set<LocalDate> dates = new HashSet<>();
    for (int split = 1; split < rest.size(); split++) {
      if (month.from() == 0 || split == month.from()) {
        List<String> head = rest.subList(0, split);
        List<String> tail = rest.subList(split, rest.size());
        date(year(tail), month.value().getValue(), day(head)).ifPresent(dates::add);
        if (month.from() > 0) {
          date(year(head), month.value().getValue(), day(tail)).ifPresent(dates::add);
        }
      }
    }
    return dates.size() == 1 ? dates.stream().findAny() : Optional.empty();
  }

  /** The first day of "March 1990". */
  public Optional<LocalDate> month(Words said) {
    List<String> words = withoutFiller(said);
    return months.findAll(words).stream()
        .findFirst()
        .flatMap(month -> date(year(without(words, month)), month.value().getValue(), 1));
  }

  private List<String> withoutFiller(Words said) {
    return said.folded().stream()
        .filter(word -> !Words.isSymbol(word) && !language.terms().isFiller(word))
        .collect(toList());
  }

  private static List<String> without(List<String> words, Span<?> part) {
    List<String> rest = new ArrayList<>(words);
    rest.subList(part.from(), part.to()).clear();
    return rest;
  }

  private Optional<LocalDate> inFigures(List<String> parts, boolean dayFirst) {
    if (parts.size() != 3) {
      return Optional.empty();
    }
    int[] values =
        parts.stream().mapToInt(part -> numbers.parse(List.of(part)).orElse(0)).toArray();
    return parts.get(0).length() == YEAR_DIGITS
        ? date(values[0], values[1], values[2])
        : date(year(parts.subList(2, 3)), values[dayFirst ? 1 : 0], values[dayFirst ? 0 : 1]);
  }

  /** 0 stands for a part that couldn't be read. */
  private static Optional<LocalDate> date(int year, int month, int day) {
    return year > 0
            && month >= 1
            && month <= Month.DECEMBER.getValue()
            && YearMonth.of(year, month).isValidDay(day)
        ? Optional.of(LocalDate.of(year, month, day))
        : Optional.empty();
  }

  /**
   * Whole or in pairs. Else the last word of "twenty one" could start the year 1990 as "1 9 90".
   */
  private int year(List<String> words) {
    List<String> parts = numbers.cardinalsToDigits(words);
    return numbers
        .digits(words)
        .filter(
            digits ->
                digits.length() == YEAR_DIGITS
                    && (parts.get(0).length() % 2 == 0 || parts.size() == YEAR_DIGITS))
        .map(Integer::parseInt)
        .orElse(0);
  }

  private int day(List<String> words) {
    Matcher written = WRITTEN_DAY.matcher(String.join(" ", words));
    if (written.matches()) {
      return Integer.parseInt(requireNonNull(written.group(1)));
    }
    int last = words.size() - 1;
    OptionalInt ordinal = numbers.parseOrdinal(words.subList(last, words.size()));
    if (!ordinal.isPresent()) {
      return numbers.parse(words).orElse(0);
    }
    // "Twenty first" is counted like "twenty one".
    List<String> counted = new ArrayList<>(words.subList(0, last));
    counted.addAll(Words.of(numbers.spell(Integer.toString(ordinal.getAsInt()))).folded());
    return numbers.parse(counted).orElse(0);
  }

  /**
   * The hour and then the minutes: "nine oh five", "3:30 pm". Without "am" or "pm", of 24 hours.
   */
  public Optional<LocalTime> time(Words said) {
    List<String> words = Words.of(said.source().replaceAll("(?<=\\d)(?=\\p{L})", " ")).folded();
    List<String> withoutAm = drop("am", words);
    List<String> withoutPm = drop("pm", withoutAm);
    boolean am = withoutAm.size() < words.size();
    boolean pm = withoutPm.size() < withoutAm.size();
    int number = numbers.parseInParts(drop("either", withoutPm)).orElse(-1);
    boolean onTheHour = numbers.digits(drop("either", withoutPm)).orElse("").length() <= 2;
    int hour = onTheHour ? number : number / HUNDRED;
    int minute = onTheHour ? 0 : number % HUNDRED;
    if ((am || pm) && hour <= HALF_DAY) {
      hour = hour % HALF_DAY + (pm ? HALF_DAY : 0);
    }
    return number >= 0
            && ChronoField.HOUR_OF_DAY.range().isValidValue(hour)
            && ChronoField.MINUTE_OF_HOUR.range().isValidValue(minute)
        ? Optional.of(LocalTime.of(hour, minute))
        : Optional.empty();
  }

  private List<String> drop(String halfDay, List<String> words) {
    return Phrasebook.of(language.phrases("half_day", halfDay))
        .replaceAll(words, found -> List.of());
  }
}
