package org.sayso.engine.speech;

import java.time.Duration;
import java.util.Optional;

/** A source of utterances: a recogniser, or typed lines that stand in for one. */
public interface Speech extends AutoCloseable {
  /** The one language that it can hear, such as {@code en}; nothing if it takes any. */
  default Optional<String> onlyLanguage() {
    return Optional.empty();
  }

  /** Says what makes sense from now on. Called whenever that changes, before the next poll. */
  default void expect(Expectation expectation) {}

  /** The next utterance, or nothing if none was finished within {@code wait}. */
  Optional<Heard> poll(Duration wait);

  /**
   * The chance that the latest utterance was {@code heard}, if it was either that or {@code rival}.
   * It is 1 for typed words, and where the recogniser knows no such rival.
   */
  default double chanceAgainst(String heard, String rival) {
    return 1;
  }

  /** True for a microphone, which cannot be made to wait as a file or a pipe can. */
  default boolean isLive() {
    return false;
  }

  /** True once no more will come, as at the end of a file. */
  boolean hasEnded();

  @Override
  default void close() {}
}
