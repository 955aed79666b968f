package org.sayso.engine.intent;

import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sayso.core.text.Span;

/** Reads times of day as they are said, before morning or evening is known. */
final class ClockTimeReader {
  static final int HALF_DAY = 12;

  private static final int DAWN = 6;
  private static final int HOUR = 60;
  private static final int LAST_HOUR = 24;
  private static final Map<String, Integer> OFFSETS =
      new TreeMap<>(Map.of("half_past", 30, "half_to", -30, "quarter_past", 15, "quarter_to", -15));

  /**
   * The hour that was named, and the minutes after it, which are negative in "ten to six".
   *
   * @param explicit whether its words can only be a time, unlike a bare "seven" or "six thirty"
   */
  record ClockTime(int hour, int minutes, boolean explicit) {}

  private final Sentence sentence;

  ClockTimeReader(Sentence sentence) {
    this.sentence = sentence;
  }

  /** From left to right, with those that no clock shows, such as 25:70. */
  List<Span<ClockTime>> all() {
    List<Span<ClockTime>> all = new ArrayList<>();
    for (int at = 0; at < sentence.size(); at++) {
      Optional<Span<ClockTime>> clockTime = Span.longest(readingsAt(at));
      if (clockTime.isPresent()) {
        all.add(clockTime.get());
        at = clockTime.get().to() - 1;
      }
    }
    return all;
  }

  static boolean isValid(ClockTime clockTime) {
    return clockTime.hour <= LAST_HOUR && Math.abs(clockTime.minutes) < HOUR;
  }

  private List<Span<ClockTime>> readingsAt(int at) {
    List<Span<ClockTime>> readings = new ArrayList<>();
    afterLink(at).ifPresent(readings::add);
    Optional<Span<Integer>> first = hourAt(at);
    OFFSETS.forEach(
        (name, offset) -> {
          String id = "clock." + name;
          hourAt(sentence.after(id, at))
              .ifPresent(hour -> readings.add(clockTime(hour.value(), offset, at, hour.to())));
          int end = first.map(hour -> sentence.after(id, hour.to())).orElse(NOWHERE);
          if (end != NOWHERE) {
            readings.add(clockTime(first.get().value(), offset, at, end));
          }
        });
    if (first.isPresent()) {
      aroundLink(first.get(), "clock.past", 1).ifPresent(readings::add);
      aroundLink(first.get(), "clock.to", -1).ifPresent(readings::add);
      readings.add(hourThenMinutes(first.get()));
    }
    return readings;
  }

  /** Where the word for "to" leads, as in "без 10 семь". */
  private Optional<Span<ClockTime>> afterLink(int at) {
    int start = sentence.isTagged("clock.to", "first") ? sentence.after("clock.to", at) : NOWHERE;
    Span<Integer> minutes = sentence.wholeNumberAt(start).orElse(null);
    return minutes == null
        ? Optional.empty()
        : hourAt(sentence.skip("unit.minute", minutes.to()))
            .map(hour -> clockTime(hour.value(), -minutes.value(), at, hour.to()));
  }

  /** "Ten past six" or, in a language tagged so, "seis y diez". */
  private Optional<Span<ClockTime>> aroundLink(Span<Integer> first, String link, int sign) {
    int linkEnd = sentence.after(link, sentence.skip("unit.minute", first.to()));
    if (sentence.isTagged(link, "hour first")) {
      Optional<Span<Integer>> minutes = sentence.wholeNumberAt(linkEnd);
      int end = minutes.map(number -> sentence.skip("unit.minute", number.to())).orElse(NOWHERE);
      return minutes.map(
          number -> clockTime(first.value(), sign * number.value(), first.from(), end));
    }
    // "Fünf vor halb acht" counts from the half hour.
    int half = sentence.after("clock.half_to", linkEnd);
    int minutes = sign * first.value() - (half == NOWHERE ? 0 : HOUR / 2);
    return hourAt(Math.max(linkEnd, half))
        .map(hour -> clockTime(hour.value(), minutes, first.from(), hour.to()));
  }

  private Span<ClockTime> hourThenMinutes(Span<Integer> hour) {
    int next = sentence.skip("clock.zero", hour.to());
    boolean explicit =
        sentence.isJoinedBy(":：", next)
            || sentence.before("clock.oclock", hour.to()) != NOWHERE
            || sentence.after("clock.oclock", hour.from()) != NOWHERE
            || sentence.after("daypart.", hour.from()) != NOWHERE;
    Optional<Span<Integer>> minutes =
        sentence
            .wholeNumberAt(next)
            .filter(number -> number.value() != 1 || sentence.isDigits(next));
    int end = minutes.map(number -> sentence.skip("unit.minute", number.to())).orElse(hour.to());
    if (minutes.isPresent()
        && sentence.isTagged("clock.to", "last")
        && sentence.after("clock.to", end) != NOWHERE) {
      return clockTime(
          hour.value(), -minutes.get().value(), hour.from(), sentence.after("clock.to", end));
    }
    int withOclock = sentence.skip("clock.oclock", end);
    return new Span<>(
        new ClockTime(
            hour.value(), minutes.map(Span::value).orElse(0), explicit || withOclock > end),
        hour.from(),
        withOclock);
  }

  /** A number with the word for "o'clock" on either side, or noon or midnight. */
  private Optional<Span<Integer>> hourAt(int at) {
    int start = sentence.skip("clock.oclock", at);
    Optional<Span<Integer>> number = sentence.wholeNumberAt(start);
    if (number.isPresent()) {
      int said = number.get().value();
      // In Swahili and Amharic the first hour is seven o'clock, except in a time written 7:30.
      boolean fromDawn =
          sentence.isTagged("clock.oclock", "counts from dawn")
              && said <= HALF_DAY
              && !sentence.isJoinedBy(":", number.get().to());
      int hour = fromDawn ? (said + DAWN - 1) % HALF_DAY + 1 : said;
      return Optional.of(new Span<>(hour, at, sentence.skip("clock.oclock", number.get().to())));
    }
    int one = sentence.after("clock.oclock", sentence.after("amount.one", at));
    if (one != NOWHERE) {
      return Optional.of(new Span<>(1, at, one));
    }
    return sentence.mentions("daypart.").stream()
        .filter(part -> part.from() == at && List.of("noon", "midnight").contains(part.value()))
        .findFirst()
        .map(part -> part.withValue(HALF_DAY));
  }

  private static Span<ClockTime> clockTime(int hour, int minutes, int from, int to) {
    return new Span<>(new ClockTime(hour, minutes, true), from, to);
  }
}
