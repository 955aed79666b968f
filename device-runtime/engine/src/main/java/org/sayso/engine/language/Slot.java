package org.sayso.engine.language;

/** A gap in a command's phrasing, written {@code {target}}. */
public enum Slot {
  TARGET,
  PLACE,
  APP,
  TEXT,
  REPLACEMENT,
  DIRECTION,
  NUMBER;

  /** Whether any words will do. */
  boolean isFree() {
    return this != DIRECTION && this != NUMBER;
  }
}
