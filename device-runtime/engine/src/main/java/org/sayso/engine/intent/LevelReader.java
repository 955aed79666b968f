package org.sayso.engine.intent;

import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.text.Span;

/** Reads the value that something is to be set to: a percentage, or a temperature. */
final class LevelReader {
  private static final double FULL = 100;

  /** The dimmest that is still on. */
  private static final double LEAST = 1;

  /** Beside a word such as "warmer", fewer degrees than this are a step, not a new setting. */
  private static final double LOWEST_SETTING = 10;

  /** Beside "on" or "off", a bare number up to this one names a lamp or an hour. */
  private static final double HIGHEST_NAME = 12;

  private final Sentence sentence;
  private final AmountReader amounts;
  private final List<Span<Double>> numbers;

  LevelReader(Sentence sentence) {
    this.sentence = sentence;
    amounts = new AmountReader(sentence);
    numbers = amounts.numbers();
  }

  Optional<Double> percent() {
    Optional<Span<Double>> number = withUnit("unit.percent");
    // After a number, "min" is minutes.
    Optional<Span<String>> limit =
        Span.longest(sentence.mentions("level."))
            .filter(level -> numbers.stream().noneMatch(found -> found.to() == level.from()));
    if (!number.isPresent() && limit.isPresent()) {
      return Optional.of(limit.get().value().equals("max") ? FULL : LEAST);
    }
    if (!number.isPresent()) {
      number = bare().filter(found -> found.value() > HIGHEST_NAME || !sentence.has("state."));
    }
    if (!number.isPresent() && numbers.isEmpty()) {
      number =
          Span.longest(sentence.mentions("amount.half", "duration."))
              .filter(this::hasNoUnit)
              .map(half -> half.withValue(FULL / 2));
    }
    return number.filter(this::isSetting).map(Span::value).filter(value -> value <= FULL);
  }

  Optional<Double> temperature() {
    Optional<Span<Double>> explicit = withUnit("unit.degree");
    return (explicit.isPresent() ? explicit : bare())
        .filter(this::isSetting)
        .map(number -> number.value() + fractionAfterDegrees(number))
        .filter(value -> value >= LOWEST_SETTING || !sentence.has("change."));
  }

  /** "Twenty degrees and a half". */
  private double fractionAfterDegrees(Span<Double> number) {
    return amounts
        .addedFractionAt(sentence.skip("unit.degree", number.to()))
        .map(Span::value)
        .orElse(0.0);
  }

  /** Not a step, as in "by ten percent", and not below zero. */
  private boolean isSetting(Span<Double> number) {
    return sentence.before("word.by", number.from()) == NOWHERE
        && !sentence.isNegative(number.from());
  }

  /** The last, as in "from 20 to 50 percent". The unit may come first, as in Turkish. */
  private Optional<Span<Double>> withUnit(String unit) {
    return last(
        number ->
            sentence.after(unit, sentence.skip("word.counter", number.to())) != NOWHERE
                || sentence.before(unit, number.from()) != NOWHERE);
  }

  /** A spelled-out "one" is left out, as it is an article in many languages. */
  private Optional<Span<Double>> bare() {
    return last(
        number -> (number.value() != 1 || sentence.isDigits(number.from())) && hasNoUnit(number));
  }

  private boolean hasNoUnit(Span<?> number) {
    return Stream.of("unit.", "clock.oclock", "daypart.")
            .allMatch(id -> sentence.after(id, number.to()) == NOWHERE)
        && !sentence.isJoinedBy(":", number.to())
        && !sentence.isJoinedBy(":", number.from());
  }

  private Optional<Span<Double>> last(Predicate<Span<Double>> test) {
    return numbers.stream().filter(test).reduce((earlier, later) -> later);
  }
}
