package org.sayso.engine.intent;

import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sayso.core.text.Span;

/** Reads times of day as they are said, before morning or evening is known. */
final class ClockFaces {
  static final int HALF_DAY = 12;

  private static final int DAWN = 6;
  private static final int HOUR = 60;
  private static final int LAST_HOUR = 24;
  private static final Map<String, Integer> OFFSETS =
      new TreeMap<>(
          Map.of(
              "clock.half_past",
              30,
              "clock.half_to",
              -30,
              "clock.quarter_past",
              15,
              "clock.quarter_to",
              -15));

  /**
   * The hour that was named, and the minutes after it, which are negative in "ten to six".
   *
   * @param marked whether its words can only be a time, unlike a bare "seven" or "six thirty"
   */
  record Face(int hour, int minutes, boolean marked) {}

  private final Sentence sentence;

  ClockFaces(Sentence sentence) {
    this.sentence = sentence;
  }

  /** From left to right, with those that no clock shows, such as 25:70. */
  List<Span<Face>> all() {
    List<Span<Face>> all = new ArrayList<>();
    for (int at = 0; at < sentence.size(); at++) {
      Optional<Span<Face>> face = Span.longest(readingsAt(at));
      if (face.isPresent()) {
        all.add(face.get());
        at = face.get().to() - 1;
      }
    }
    return all;
  }

  static boolean isValid(Face face) {
    return face.hour <= LAST_HOUR && Math.abs(face.minutes) < HOUR;
  }

  private List<Span<Face>> readingsAt(int at) {
    List<Span<Face>> readings = new ArrayList<>();
    afterLink(at).ifPresent(readings::add);
    OFFSETS.forEach(
        (id, offset) -> {
          hourAt(sentence.after(id, at))
              .ifPresent(hour -> readings.add(face(hour.value(), offset, at, hour.to())));
          hourAt(at)
              .filter(hour -> sentence.after(id, hour.to()) != NOWHERE)
              .ifPresent(
                  hour ->
                      readings.add(face(hour.value(), offset, at, sentence.after(id, hour.to()))));
        });
    hourAt(at)
        .ifPresent(
            first -> {
              aroundLink(first, "clock.past", 1).ifPresent(readings::add);
              aroundLink(first, "clock.to", -1).ifPresent(readings::add);
              readings.add(hourThenMinutes(first));
            });
    return readings;
  }

  /** Where the word for "to" leads, as in "без 10 семь". */
  private Optional<Span<Face>> afterLink(int at) {
    return sentence
        .wholeNumberAt(
            sentence.isTagged("clock.to", "first") ? sentence.after("clock.to", at) : NOWHERE)
        .flatMap(
            minutes ->
                hourAt(sentence.skip("unit.minute", minutes.to()))
                    .map(hour -> face(hour.value(), -minutes.value(), at, hour.to())));
  }

  /** "Ten past six" or, in a language tagged so, "seis y diez". */
  private Optional<Span<Face>> aroundLink(Span<Integer> first, String link, int sign) {
    int linkEnd = sentence.after(link, sentence.skip("unit.minute", first.to()));
    if (sentence.isTagged(link, "hour first")) {
      return sentence
          .wholeNumberAt(linkEnd)
          .map(
              minutes ->
                  face(
                      first.value(),
                      sign * minutes.value(),
                      first.from(),
                      sentence.skip("unit.minute", minutes.to())));
    }
    // "Fünf vor halb acht" counts from the half hour.
    int half = sentence.after("clock.half_to", linkEnd);
    int minutes = sign * first.value() - (half == NOWHERE ? 0 : HOUR / 2);
    return hourAt(Math.max(linkEnd, half))
        .map(hour -> face(hour.value(), minutes, first.from(), hour.to()));
  }

  private Span<Face> hourThenMinutes(Span<Integer> hour) {
    int next = sentence.skip("clock.zero", hour.to());
    boolean marked =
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
      return face(
          hour.value(), -minutes.get().value(), hour.from(), sentence.after("clock.to", end));
    }
    int withOclock = sentence.skip("clock.oclock", end);
    return new Span<>(
        new Face(hour.value(), minutes.map(Span::value).orElse(0), marked || withOclock > end),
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
      return Optional.of(
          new Span<>(
              fromDawn ? (said + DAWN - 1) % HALF_DAY + 1 : said,
              at,
              sentence.skip("clock.oclock", number.get().to())));
    }
    int one = sentence.after("clock.oclock", sentence.after("amount.one", at));
    if (one != NOWHERE) {
      return Optional.of(new Span<>(1, at, one));
    }
    return sentence.mentions("daypart.").stream()
        .filter(part -> part.from() == at && List.of("noon", "midnight").contains(part.value()))
        .findFirst()
        .map(part -> new Span<>(HALF_DAY, at, part.to()));
  }

  private static Span<Face> face(int hour, int minutes, int from, int to) {
    return new Span<>(new Face(hour, minutes, true), from, to);
  }
}
