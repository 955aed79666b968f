package org.sayso.engine.intent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.text.Span;

/** Reads lengths of time: "1 hour and 15 minutes", "half an hour", "2h16", "dakika kumi". */
final class DurationReader {
  private static final int MINUTE = 60;
  private static final Map<String, Integer> UNITS =
      Map.of("unit.second", 1, "unit.minute", MINUTE, "unit.hour", 3600, "unit.day", 86_400);

  private final Sentence sentence;
  private final AmountReader amounts;

  DurationReader(Sentence sentence) {
    this.sentence = sentence;
    amounts = new AmountReader(sentence);
  }

  /** Each duration in seconds, from left to right. */
  List<Span<Long>> all() {
    List<Span<Long>> all = new ArrayList<>();
    for (int at = 0; at < sentence.size(); at++) {
      Optional<Span<Double>> duration = durationAt(at, Double.MAX_VALUE);
      if (duration.isPresent()) {
        long seconds = Math.round(duration.get().value());
        if (seconds > 0 && !sentence.isNegative(at)) {
          all.add(new Span<>(seconds, at, duration.get().to()));
        }
        at = duration.get().to() - 1;
      }
    }
    return all;
  }

  /** Parts add up for as long as each is smaller than the one before. */
  private Optional<Span<Double>> durationAt(int at, double limit) {
    Span<Double> part = partAt(at).orElse(null);
    if (part == null || part.value() >= limit) {
      return Optional.empty();
    }
    Optional<Span<Double>> rest = durationAt(part.to(), part.value());
    if (!rest.isPresent()) {
      rest = durationAt(sentence.after("word.and", part.to()), part.value());
    }
    return Optional.of(
        rest.map(more -> new Span<>(part.value() + more.value(), at, more.to())).orElse(part));
  }

  private Optional<Span<Double>> partAt(int at) {
    List<Span<Double>> readings = new ArrayList<>();
    for (int start : List.of(at, sentence.skip("amount.one", at))) {
      // An id such as duration.1800 gives the seconds of a phrase that has no number in it.
      Span<String> phrase = sentence.phraseAt("duration.", start).orElse(null);
      if (phrase != null && phrase.value().matches("duration\\.\\d+")) {
        readings.add(
            new Span<>(Double.valueOf(phrase.value().replaceAll("\\D", "")), at, phrase.to()));
      }
    }
    for (Span<Double> amount : amounts.readingsAt(at)) {
      unitAfter(amount).ifPresent(unit -> readings.add(withRemainder(amount, unit)));
    }
    unitAt(at).flatMap(this::unitFirst).ifPresent(readings::add);
    return Span.longest(readings);
  }

  private Optional<Span<Integer>> unitAfter(Span<Double> amount) {
    Optional<Span<Integer>> unit = unitAt(amount.to());
    return unit.isPresent() ? unit : unitAt(sentence.after("word.counter", amount.to()));
  }

  /** Some languages put the number last, and some say "hour" alone for one hour. */
  private Optional<Span<Double>> unitFirst(Span<Integer> unit) {
    Optional<Span<Double>> amount = Span.longest(amounts.readingsAt(unit.to()));
    if (amount.isPresent() && sentence.isTagged("unit.minute", "number last")) {
      return Optional.of(
          new Span<>(amount.get().value() * unit.value(), unit.from(), amount.get().to()));
    }
    boolean meansOne = sentence.after("word.one_unit", unit.from()) == unit.to();
    return meansOne
        ? Optional.of(withRemainder(new Span<>(1.0, unit.from(), unit.from()), unit))
        : Optional.empty();
  }

  /** Adds what follows with no unit of its own: "an hour and a half", "2 minutes 30". */
  private Span<Double> withRemainder(Span<Double> amount, Span<Integer> unit) {
    double seconds = amount.value() * unit.value();
    Optional<Span<Double>> fraction = amounts.addedFractionAt(unit.to());
    if (fraction.isPresent() && !unitAfter(fraction.get()).isPresent()) {
      return new Span<>(
          seconds + fraction.get().value() * unit.value(), amount.from(), fraction.get().to());
    }
    Optional<Span<Integer>> sixtieths =
        sentence
            .wholeNumberAt(sentence.skip("word.and", unit.to()))
            .filter(number -> number.value() > 1 && number.value() < MINUTE)
            .filter(number -> !partAt(number.from()).isPresent());
    boolean divisible = unit.value() == MINUTE || unit.value() == MINUTE * MINUTE;
    return sixtieths.isPresent() && divisible
        ? new Span<>(
            seconds + sixtieths.get().value() * (unit.value() / (double) MINUTE),
            amount.from(),
            sixtieths.get().to())
        : new Span<>(seconds, amount.from(), unit.to());
  }

  private Optional<Span<Integer>> unitAt(int at) {
    return sentence
        .phraseAt("unit.", at)
        .filter(unit -> UNITS.containsKey(unit.value()))
        .map(unit -> unit.withValue(UNITS.getOrDefault(unit.value(), 0)));
  }
}
