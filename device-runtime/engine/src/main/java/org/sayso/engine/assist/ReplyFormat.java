package org.sayso.engine.assist;

import java.text.NumberFormat;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Reply;

/** Formats times, durations, numbers and alerts in the user's language. */
record ReplyFormat(Language language, Clock clock) {
  /** Further off, the name of a day could be either of two. */
  private static final int DAYS_BY_NAME = 6;

  /** A noun is known by this many letters, since many languages change its ending. */
  private static final int STEM_LETTERS = 5;

  private Locale locale() {
    return Locale.forLanguageTag(language.locale());
  }

  String time(LocalTime time) {
    return DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).withLocale(locale()).format(time);
  }

  String date(LocalDate date) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL).withLocale(locale()).format(date);
  }

  String day(LocalDate date) {
    long ahead = ChronoUnit.DAYS.between(LocalDate.now(clock), date);
    return ahead >= 0 && ahead <= DAYS_BY_NAME
        ? date.getDayOfWeek().getDisplayName(TextStyle.FULL, locale())
        : date(date);
  }

  String number(double value) {
    NumberFormat format = NumberFormat.getNumberInstance(locale());
    format.setMaximumFractionDigits(1);
    return format.format(value);
  }

  /** Whether the words have the kind's noun in them, or a word that starts like it. */
  boolean names(Alert.Kind kind, String said) {
    String noun = Folding.fold(noun(kind));
    return Folding.fold(said).contains(noun.substring(0, Math.min(noun.length(), STEM_LETTERS)));
  }

  private String noun(Alert.Kind kind) {
    return language.say(Reply.valueOf(kind.name()));
  }

  /** A timer with its whole length. */
  String alert(Alert alert) {
    String when = alert.kind() == Alert.Kind.TIMER ? length(alert.length()) : moment(alert.due());
    return language.say(Reply.ALERT, noun(alert.kind()), when)
        + (alert.text().isEmpty() ? "" : ", \"" + alert.text() + '"');
  }

  /** A timer with the time that is left. */
  String pending(Alert alert) {
    return alert.kind() == Alert.Kind.TIMER
        ? language.say(
            Reply.ALERT_LEFT,
            noun(alert.kind()),
            length(Duration.between(clock.instant(), alert.due())))
        : alert(alert);
  }

  private String moment(Instant instant) {
    LocalDateTime local = LocalDateTime.ofInstant(instant, clock.getZone());
    boolean today = local.toLocalDate().equals(LocalDate.now(clock));
    return (today ? "" : day(local.toLocalDate()) + " ") + time(local.toLocalTime());
  }

  private String length(Duration length) {
    long hours = length.toHours();
    long minutes = length.minusHours(hours).toMinutes();
    long seconds = length.minusMinutes(length.toMinutes()).toMillis() / 1000;
    List<String> parts = new ArrayList<>();
    if (hours > 0) {
      parts.add(language.say(Reply.HOURS, hours));
    }
    if (minutes > 0) {
      parts.add(language.say(Reply.MINUTES, minutes));
    }
    if (seconds > 0 || parts.isEmpty()) {
      parts.add(language.say(Reply.SECONDS, seconds));
    }
    return String.join(" ", parts);
  }
}
