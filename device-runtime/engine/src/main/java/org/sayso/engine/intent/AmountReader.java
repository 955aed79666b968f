package org.sayso.engine.intent;

import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sayso.core.text.Span;

/** Reads numbers with their fractions: "20,5", "twenty point five", "two and a half", "3/4". */
final class AmountReader {
  private static final Map<String, Double> FRACTIONS =
      new TreeMap<>(
          Map.of("amount.half", 0.5, "amount.quarter", 0.25, "amount.three_quarters", 0.75));

  /** A dot or comma before exactly three digits separates thousands: no slot has three decimals. */
  private static final int THOUSANDS_DIGITS = 3;

  private final Sentence sentence;

  AmountReader(Sentence sentence) {
    this.sentence = sentence;
  }

  /** Every amount that starts with a number, from left to right. */
  List<Span<Double>> numbers() {
    List<Span<Double>> numbers = new ArrayList<>();
    int free = 0;
    for (Span<Integer> whole : sentence.wholeNumbers()) {
      if (whole.from() >= free) {
        Span<Double> number = withFraction(whole);
        numbers.add(number);
        free = number.to();
      }
    }
    return numbers;
  }

  /** The ways to read an amount here, "a" and "half a" included. */
  List<Span<Double>> readingsAt(int at) {
    List<Span<Double>> readings = new ArrayList<>();
    Optional<Span<Integer>> whole = sentence.wholeNumberAt(at);
    int one = sentence.after("amount.one", at);
    if (!whole.isPresent() && one != NOWHERE) {
      whole = Optional.of(new Span<>(1, at, one));
    }
    if (whole.isPresent()) {
      int count = whole.get().value();
      // "A half" and "three quarters" multiply, while "two half" can only be two and a half.
      fractionAt(whole.get().to())
          .filter(part -> count * part.value() < 1)
          .ifPresent(part -> readings.add(new Span<>(count * part.value(), at, part.to())));
      readings.add(withFraction(whole.get()));
    }
    fractionAt(at).ifPresent(readings::add);
    phraseAt("amount.one_and_a_half", at, 1.5).ifPresent(readings::add);
    return readings;
  }

  /** "And a half" or "and a quarter", as it follows a number or a unit. */
  Optional<Span<Double>> addedFractionAt(int at) {
    Optional<Span<Double>> half = phraseAt("amount.and_a_half", at, 0.5);
    return half.isPresent()
        ? half
        : fractionAt(sentence.skip("amount.one", sentence.after("word.and", at)));
  }

  private Optional<Span<Double>> phraseAt(String id, int at, double value) {
    return sentence.phraseAt(id, at).map(phrase -> phrase.withValue(value));
  }

  private Span<Double> withFraction(Span<Integer> whole) {
    int end = whole.to();
    Optional<Span<Integer>> next = sentence.wholeNumberAt(end);
    if (next.isPresent() && sentence.isJoinedBy("/⁄", end) && next.get().value() > 0) {
      return new Span<>(whole.value() / (double) next.get().value(), whole.from(), end + 1);
    }
    if (next.isPresent() && sentence.isJoinedBy(".,٫", end)) {
      String mark = sentence.word(end).length() == THOUSANDS_DIGITS ? "" : ".";
      return new Span<>(
          Double.valueOf(whole.value() + mark + sentence.word(end)), whole.from(), end + 1);
    }
    Optional<Span<Integer>> decimals = sentence.wholeNumberAt(sentence.after("word.decimal", end));
    if (decimals.isPresent()) {
      return new Span<>(
          Double.valueOf(whole.value() + "." + decimals.get().value()),
          whole.from(),
          decimals.get().to());
    }
    Optional<Span<Double>> part =
        sentence.isDigits(end - 1) && sentence.isJoinedBy("/⁄", end + 1)
            ? next.map(this::withFraction)
            : addedFractionAt(sentence.skip("word.counter", end));
    return new Span<>(
        whole.value() + part.map(Span::value).orElse(0.0),
        whole.from(),
        part.map(Span::to).orElse(end));
  }

  private Optional<Span<Double>> fractionAt(int at) {
    List<Span<Double>> readings = new ArrayList<>();
    FRACTIONS.forEach((id, value) -> phraseAt(id, at, value).ifPresent(readings::add));
    return Span.longest(readings);
  }
}
