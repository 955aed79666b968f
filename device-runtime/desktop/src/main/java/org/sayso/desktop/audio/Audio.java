package org.sayso.desktop.audio;

import java.time.Duration;
import java.util.Optional;

/** A source of utterances. */
public interface Audio extends AutoCloseable {
  /** The next utterance, or nothing if none was finished within {@code wait}. */
  Optional<Utterance> next(Duration wait);

  boolean hasEnded();

  @Override
  void close();
}
