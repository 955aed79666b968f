package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;
import static org.sayso.engine.intent.Sentence.NOWHERE;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sayso.core.text.Span;

/** Reads the value that something is to be set to: a percentage, or a temperature. */
final class Levels {
  private static final double FULL = 100;

  /** The dimmest that is still on. */
  private static final double LEAST = 1;

  /** Beside a word such as "warmer", fewer degrees than this are a step, not a new setting. */
  private static final double LOWEST_SETTING = 10;

  /** Beside "on" or "off", a bare number up to this one names a lamp or an hour. */
  private static final double HIGHEST_NAME = 12;

  private final Sentence sentence;
  private final List<Span<Double>> numbers;

  Levels(Sentence sentence) {
    this.sentence = sentence;
    numbers = new Amounts(sentence).numbers();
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
              .map(half -> new Span<>(FULL / 2, half.from(), half.to()));
    }
    return number.filter(this::isSetting).map(Span::value).filter(value -> value <= FULL);
  }

  Optional<Double> temperature() {
    Optional<Span<Double>> marked = withUnit("unit.degree");
    return (marked.isPresent() ? marked : bare())
        .filter(this::isSetting)
        .map(
            number ->
                number.value()
                    + new Amounts(sentence)
                        .addedFractionAt(sentence.skip("unit.degree", number.to()))
                        .map(Span::value)
                        .orElse(0.0))
        .filter(value -> value >= LOWEST_SETTING || !sentence.has("change."));
  }

  /** Not a step, as in "by ten percent", and not below zero. */
  private boolean isSetting(Span<Double> number) {
    return sentence.before("word.by", number.from()) == NOWHERE
        && !sentence.isNegative(number.from());
  }

  /** The last, as in "from 20 to 50 percent". The unit may come first, as in Turkish. */
  private Optional<Span<Double>> withUnit(String unit) {
    return last(
        numbers.stream()
            .filter(
                number ->
                    sentence.after(unit, sentence.skip("word.counter", number.to())) != NOWHERE
                        || sentence.before(unit, number.from()) != NOWHERE)
            .collect(toList()));
  }

  /** A spelled-out "one" is left out, as it is an article in many languages. */
  private Optional<Span<Double>> bare() {
    return last(
        numbers.stream()
            .filter(number -> number.value() != 1 || sentence.isDigits(number.from()))
            .filter(this::hasNoUnit)
            .collect(toList()));
  }

  private boolean hasNoUnit(Span<?> number) {
    return Stream.of("unit.", "clock.oclock", "daypart.")
            .allMatch(id -> sentence.after(id, number.to()) == NOWHERE)
        && !sentence.isJoinedBy(":", number.to())
        && !sentence.isJoinedBy(":", number.from());
  }

  private static Optional<Span<Double>> last(List<Span<Double>> found) {
    return found.stream().reduce((earlier, later) -> later);
  }
}
