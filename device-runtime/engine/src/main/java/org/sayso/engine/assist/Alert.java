package org.sayso.engine.assist;

import java.time.Duration;
import java.time.Instant;

/**
 * An alarm, timer or reminder.
 *
 * @param length how long a timer runs; zero for the others
 * @param text what a reminder is of; empty for the others
 */
public record Alert(Kind kind, Instant due, Duration length, String text) {
  /** An alert that is announced later than this was missed. */
  private static final Duration ON_TIME = Duration.ofMinutes(1);

  /** The names are stored. */
  public enum Kind {
    ALARM,
    TIMER,
    REMINDER
  }

  boolean isMissedAt(Instant now) {
    return due.plus(ON_TIME).isBefore(now);
  }
}
