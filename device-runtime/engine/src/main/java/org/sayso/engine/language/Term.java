package org.sayso.engine.language;

/** What a word means in a description of an element, such as "the second icon below Search". */
public sealed interface Term {
  /** What sort of element is meant. */
  enum Kind implements Term {
    ICON,
    IMAGE,
    BUTTON,
    TEXT,
    FIELD,
    CHECKBOX,
    SWITCH,
    RADIO,
    SLIDER,
    TAB,
    /** A card, a tile, or anything else in a frame. */
    BOX,
    ITEM;

    /** Whether it says next to nothing about the element, and is common in talk. */
    public boolean isVague() {
      return this == ITEM || this == BOX;
    }

    /** Whether it names a control that no label would be mistaken for. */
    public boolean isInput() {
      return this == FIELD || this == CHECKBOX || this == SWITCH || this == SLIDER;
    }
  }

  /** Where it is, seen from another element. */
  enum Relation implements Term {
    LEFT,
    RIGHT,
    ABOVE,
    BELOW,
    /** In reading order: to the left, or else above. */
    BEFORE,
    AFTER,
    BESIDE,
    /** On it or part of it. */
    WITHIN
  }

  /** Where it is on the screen. */
  enum Side implements Term {
    TOP,
    BOTTOM,
    LEFT,
    RIGHT,
    MIDDLE;

    public boolean isVertical() {
      return this == TOP || this == BOTTOM;
    }
  }

  /** Counts from 1 at the start, or from -1 at the end. */
  record Ordinal(int place) implements Term {}

  /** Words that shape a description without saying anything that can be checked. */
  enum Glue implements Term {
    FROM,
    ROW,
    COLUMN,
    SCREEN,
    /** A colour or shape, which the tree doesn't tell. */
    LOOKS,
    FILLER
  }
}
