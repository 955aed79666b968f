package org.sayso.core.text;

import java.util.List;
import java.util.Optional;

/** A value, and the words from {@code from} up to but not including {@code to} that say it. */
public record Span<T>(T value, int from, int to) {
  public int length() {
    return to - from;
  }

  public boolean covers(int word) {
    return from <= word && word < to;
  }

  /** Whether the other span holds this one and is longer. */
  public boolean liesInside(Span<?> other) {
    return other.from <= from && to <= other.to && length() < other.length();
  }

  public <U> Span<U> withValue(U other) {
    return new Span<>(other, from, to);
  }

  /** Of equally long spans, the first. */
  public static <T> Optional<Span<T>> longest(List<Span<T>> spans) {
    return spans.stream().reduce((one, other) -> other.length() > one.length() ? other : one);
  }
}
