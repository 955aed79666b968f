package org.sayso.engine.intent;

import java.time.LocalDate;
import java.time.LocalDateTime;

/** The name and type of a value that a request can carry. */
public record Slot<T>(String name, Class<T> type) {
  /** {@code on} or {@code off}. */
  public static final Slot<String> STATE = new Slot<>("state", String.class);

  /** In English for a listed room, such as {@code living room}; else as it was given or said. */
  public static final Slot<String> ROOM = new Slot<>("room", String.class);

  /** Present when the request is for all: every light, every alarm. */
  public static final Slot<Boolean> ALL = new Slot<>("all", Boolean.class);

  /** In percent. */
  public static final Slot<Double> BRIGHTNESS = new Slot<>("brightness", Double.class);

  public static final Slot<String> COLOR = new Slot<>("color", String.class);

  /** In whichever scale the user thinks in. */
  public static final Slot<Double> TEMPERATURE = new Slot<>("temperature", Double.class);

  /** As it was said, mostly in percent. */
  public static final Slot<Double> VOLUME = new Slot<>("volume", Double.class);

  /** {@code up} or {@code down}, when no new value is named. */
  public static final Slot<String> CHANGE = new Slot<>("change", String.class);

  /**
   * {@code mute}, {@code unmute}, {@code play}, {@code pause}, {@code next} or {@code previous}.
   */
  public static final Slot<String> ACTION = new Slot<>("action", String.class);

  public static final Slot<Long> SECONDS = new Slot<>("seconds", Long.class);
  public static final Slot<LocalDateTime> TIME = new Slot<>("time", LocalDateTime.class);

  /** A day that is named without a time, or whose date is asked for. */
  public static final Slot<LocalDate> DAY = new Slot<>("day", LocalDate.class);

  /** What to be reminded of, to play or to look up. */
  public static final Slot<String> TEXT = new Slot<>("text", String.class);

  /** Its name in JSON. */
  @Override
  public String toString() {
    return name;
  }
}
