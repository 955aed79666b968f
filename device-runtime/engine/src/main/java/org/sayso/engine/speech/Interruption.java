package org.sayso.engine.speech;

import java.time.Duration;

/** Lets a long command, such as scrolling to the end, be stopped. */
public interface Interruption {
  Interruption NEVER = wait -> false;

  /** Waits up to {@code wait} for the user to say stop. */
  boolean stopsWithin(Duration wait);
}
