package org.sayso.desktop.audio;

import java.time.Duration;
import java.util.Optional;

/** A source of utterances. */
public interface Audio extends AutoCloseable {
  /** The silence that ends an utterance: longer than a breath between two words. */
  Duration DEFAULT_PAUSE = Duration.ofMillis(700);

  /** The next utterance, or nothing if none was finished within {@code wait}. */
  Optional<Utterance> next(Duration wait);

  /** True if it goes on whether or not anyone takes the utterances. */
  default boolean isLive() {
    return false;
  }

  boolean hasEnded();

  @Override
  void close();
}
