package org.sayso.engine.intent;

import static org.sayso.engine.intent.ClockTimeReader.HALF_DAY;
import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sayso.core.text.Span;
import org.sayso.engine.intent.ClockTimeReader.ClockTime;

/** Works out which day and moment a sentence names, and which of its words do so. */
final class TimeReader {
  /** What the time is for, which settles what a bare hour means. */
  enum Purpose {
    /** "Wake me at seven" is the morning, whenever it is said. */
    ALARM,
    /** The sentence holds other words, so a number is a time only if something marks it. */
    REMINDER,
    /** The answer to "when?" about a reminder: any number is the time. */
    ANSWER
  }

  /** How surely some words are the time, the least sure first. */
  private enum Certainty {
    NO_TIME,
    BARE,
    AT_NOON,
    AT_AN_HOUR,
    EXPLICIT
  }

  /** An alarm at an earlier hour is more likely meant for the afternoon. */
  private static final int FIRST_WAKING_HOUR = 4;

  /** "Five tonight" is before dawn, and "six tonight" is the evening. */
  private static final int LAST_SMALL_HOUR = 5;

  /** Where a language says "eleven at noon", that is before twelve, and "one at noon" after. */
  private static final int FIRST_MIDDAY_HOUR = 10;

  /** A reminder for a named day at an earlier hour is meant for the afternoon. */
  private static final int FIRST_REMINDER_HOUR = 7;

  private static final Map<String, Integer> DAYS_AHEAD =
      Map.of("today", 0, "tomorrow", 1, "after_tomorrow", 2);

  private final Sentence sentence;
  private final Purpose purpose;
  private final LocalDateTime now;
  private final Optional<TimeReader> request;
  private final Optional<Span<Long>> delay;
  private final Optional<Span<ClockTime>> clockTime;
  private final Optional<Span<String>> dayPart;
  private final Optional<Span<String>> day;

  TimeReader(Sentence sentence, Purpose purpose, LocalDateTime now) {
    this(sentence, purpose, now, Optional.empty());
  }

  /**
   * An answer keeps the day, and the part of it, that the request named, unless it names others.
   */
  TimeReader(Sentence sentence, Purpose purpose, LocalDateTime now, Optional<TimeReader> request) {
    this.request = request;
    this.sentence = sentence;
    this.purpose = purpose;
    this.now = now;
    List<Span<Long>> durations = new DurationReader(sentence).all();
    List<Span<ClockTime>> clockTimes = new ClockTimeReader(sentence).all();
    // With nothing else to go by, "an alarm for twenty minutes" is a delay too.
    boolean onlyDelays =
        purpose != Purpose.REMINDER
            && !sentence.has("daypart.")
            && clockTimes.stream().noneMatch(found -> found.value().explicit());
    delay =
        durations.stream()
            .filter(found -> onlyDelays || withDelayWord(found).length() > found.length())
            .findFirst();
    clockTime =
        clockTimes.stream()
            .filter(found -> !delay.filter(span -> span.covers(found.to() - 1)).isPresent())
            .filter(
                found ->
                    found.value().explicit()
                        || durations.stream().noneMatch(span -> span.covers(found.from())))
            .filter(found -> certainty(found) != Certainty.NO_TIME)
            .reduce((one, other) -> certainty(other).compareTo(certainty(one)) > 0 ? other : one);
    day = nearest(sentence.mentions("day.", "daypart."));
    // In German "morgen" is both tomorrow and morning, and is morning only beside another day.
    List<Span<String>> parts = new ArrayList<>(sentence.mentions("daypart.", "day."));
    day.ifPresent(named -> parts.removeIf(part -> part.equals(named.withValue(part.value()))));
    dayPart = nearest(parts);
  }

  /** With the "in" or "from now" beside it, if there is one. */
  private Span<Long> withDelayWord(Span<Long> duration) {
    String following = sentence.isTagged("clock.in", "last") ? "clock.in" : "clock.later";
    return new Span<>(
        duration.value(),
        sentence.skipBack("clock.in", duration.from()),
        sentence.skip(following, duration.to()));
  }

  private Certainty certainty(Span<ClockTime> found) {
    if (Stream.of("unit.percent", "unit.degree")
        .anyMatch(unit -> sentence.after(unit, found.to()) != NOWHERE)) {
      return Certainty.NO_TIME;
    }
    boolean noon = sentence.after("daypart.", found.from()) == found.to();
    boolean nearDayPart =
        sentence.after("daypart.", found.to()) != NOWHERE
            || sentence.before("daypart.", found.from()) != NOWHERE;
    if (!noon && (found.value().explicit() || nearDayPart)) {
      return Certainty.EXPLICIT;
    }
    if (sentence.before("clock.at", found.from()) != NOWHERE
        || (sentence.isTagged("clock.at", "last")
            && sentence.after("clock.at", found.to()) != NOWHERE)) {
      return noon ? Certainty.AT_NOON : Certainty.AT_AN_HOUR;
    }
    boolean article =
        found.value().hour() == 1
            && found.length() == 1
            && !sentence.isDigits(found.from())
            && sentence.size() > 1;
    return noon || (purpose != Purpose.REMINDER && !article) ? Certainty.BARE : Certainty.NO_TIME;
  }

  /** In a reminder, a day word deep inside the text belongs to the text: "book Friday's train". */
  private Optional<Span<String>> nearest(List<Span<String>> mentions) {
    return mentions.stream()
        .filter(mention -> purpose != Purpose.REMINDER || standsApart(mention))
        .min(
            Comparator.comparingInt(
                mention -> clockTime.map(time -> gap(time, mention)).orElse(0)));
  }

  private boolean standsApart(Span<String> mention) {
    int from = mention.from();
    for (String before : List.of("daypart.", "day.", "clock.on", "clock.at")) {
      from = sentence.skipBack(before, from);
    }
    int to = sentence.skip("daypart.", mention.to());
    var whole = new Span<>(mention.value(), from, to);
    return from == 0
        || to == sentence.size()
        || sentence.before("reminder.opener", from) != NOWHERE
        || clockTime.filter(time -> gap(time, whole) <= 1).isPresent();
  }

  private static int gap(Span<?> one, Span<?> other) {
    return Math.max(0, Math.max(one.from() - other.to(), other.from() - one.to()));
  }

  /** The words that say when, with the small words that lead up to them. */
  List<Span<?>> words() {
    List<Span<?>> words = new ArrayList<>();
    delay.ifPresent(found -> words.add(withDelayWord(found)));
    clockTime.ifPresent(found -> words.add(withLead(found)));
    day.ifPresent(found -> words.add(withLead(found)));
    dayPart.ifPresent(found -> words.add(withLead(found)));
    return words;
  }

  private Span<?> withLead(Span<?> found) {
    int from = sentence.skipBack("clock.at", sentence.skipBack("clock.on", found.from()));
    boolean atFollows = sentence.isTagged("clock.at", "last");
    return new Span<>(
        found.value(), from, atFollows ? sentence.skip("clock.at", found.to()) : found.to());
  }

  /** A weekday is the next one, today included. */
  Optional<LocalDate> day() {
    LocalDate today = now.toLocalDate();
    if (!day.isPresent()) {
      return part().equals("tonight") ? Optional.of(today) : request.flatMap(TimeReader::day);
    }
    String name = day.get().value();
    if (DAYS_AHEAD.containsKey(name)) {
      return Optional.of(today.plusDays(DAYS_AHEAD.getOrDefault(name, 0)));
    }
    return Arrays.stream(DayOfWeek.values())
        .filter(weekday -> weekday.name().equalsIgnoreCase(name))
        .findFirst()
        .map(weekday -> today.with(TemporalAdjusters.nextOrSame(weekday)));
  }

  /** Whether the sentence names a time, even one that {@link #moment} can't place. */
  boolean namesATime() {
    return delay.isPresent() || clockTime.isPresent();
  }

  /** Nothing for a time that is past, that no clock shows, or on a date that can't be read. */
  Optional<LocalDateTime> moment() {
    if (delay.isPresent() && !clockTime.isPresent()) {
      return Optional.of(now.withNano(0).plusSeconds(delay.get().value()));
    }
    if (!clockTime.isPresent()
        || !ClockTimeReader.isValid(clockTime.get().value())
        || namesOtherDate()) {
      return Optional.empty();
    }
    Optional<LocalDate> named =
        delay.isPresent() ? Optional.of(now.plusSeconds(delay.get().value()).toLocalDate()) : day();
    List<LocalDate> dates = new ArrayList<>();
    if (named.isPresent()) {
      dates.add(named.get());
      if (day.isPresent() && !DAYS_AHEAD.containsKey(day.get().value())) {
        dates.add(named.get().plusWeeks(1));
      }
    } else {
      // Yesterday's night runs into today's small hours.
      LongStream.of(-1, 0, 1).mapToObj(now.toLocalDate()::plusDays).forEach(dates::add);
    }
    List<Integer> hours = hours(named);
    int minutes = clockTime.get().value().minutes();
    return dates.stream()
        .flatMap(date -> hours.stream().map(date.atStartOfDay()::plusHours))
        .map(hour -> hour.plusMinutes(minutes))
        .filter(now::isBefore)
        .findFirst();
  }

  /**
   * The hours after the day's start that the clock time may mean, in order. Past 23 is the next
   * day.
   */
  private List<Integer> hours(Optional<LocalDate> named) {
    int hour = clockTime.get().value().hour();
    int early = hour % HALF_DAY;
    if (hour > HALF_DAY
        || (part().isEmpty() && sentence.word(clockTime.get().from()).startsWith("0"))) {
      return List.of(hour);
    }
    boolean today = named.filter(now.toLocalDate()::equals).isPresent();
    return switch (part()) {
      case "morning" -> List.of(early);
      case "afternoon" -> List.of(early + HALF_DAY);
      case "noon" -> List.of(hour >= FIRST_MIDDAY_HOUR ? hour : hour + HALF_DAY);
      case "midnight" -> List.of(early + 2 * HALF_DAY);
      case "evening" -> List.of(early + (early == 0 ? 2 : 1) * HALF_DAY);
      case "night", "tonight" -> List.of(early + (early <= LAST_SMALL_HOUR ? 2 : 1) * HALF_DAY);
      default -> {
        if (purpose == Purpose.ALARM
            && !today
            && (early >= FIRST_WAKING_HOUR || named.isPresent())) {
          yield List.of(hour);
        }
        yield named.isPresent() && !today
            ? List.of(early < FIRST_REMINDER_HOUR ? early + HALF_DAY : early)
            : List.of(early, early + HALF_DAY);
      }
    };
  }

  private boolean namesOtherDate() {
    return sentence.mentions("word.other_date").stream()
        .anyMatch(date -> purpose != Purpose.REMINDER || standsApart(date));
  }

  private String part() {
    return dayPart.map(Span::value).orElse(request.map(TimeReader::part).orElse(""));
  }
}
