package org.sayso.engine.language;

/** A part of a text, named by its place: "the last two words", "the third line". */
public record TextRange(Unit unit, Place place, int ordinal, int count) {
  /** What is counted. */
  public enum Unit {
    CHARACTER,
    WORD,
    SENTENCE,
    LINE,
    PARAGRAPH
  }

  /** Where the counting starts. */
  public enum Place {
    /** At the unit that {@code ordinal} gives, from 1. */
    NTH,
    LAST,
    PREVIOUS,
    NEXT,
    CURRENT,
    /** Nothing was said, as in "select sentence". */
    UNSTATED
  }
}
