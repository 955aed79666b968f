package org.sayso.wiki.client;

import java.util.Optional;
import java.util.function.Function;

/** What came of calling a wiki: a value, an error, or with {@code PARTIAL_FAILURE} both. */
public record Fetched<T>(Optional<T> value, Optional<WikiError> error) {
  public static <T> Fetched<T> whole(T value) {
    return new Fetched<>(Optional.of(value), Optional.empty());
  }

  static <T> Fetched<T> failed(WikiError error) {
    return new Fetched<>(Optional.empty(), Optional.of(error));
  }

  <R> Fetched<R> map(Function<T, R> change) {
    return new Fetched<>(value.map(change), error);
  }

  /** The value in words, and then the error's sentence. */
  public String spoken(Function<T, String> words) {
    return (value.map(words).orElse("") + " " + error.map(WikiError::sentence).orElse("")).trim();
  }
}
