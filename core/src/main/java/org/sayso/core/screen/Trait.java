package org.sayso.core.screen;

/** A yes-or-no attribute of a view. The bits are stored and sent, so they never change. */
public enum Trait {
  CLICKABLE(0),
  LONG_CLICKABLE(1),
  SCROLLABLE(2),
  CHECKABLE(3),
  CHECKED(4),
  FOCUSABLE(5),
  FOCUSED(6),
  SELECTED(7),
  PASSWORD(8),
  DISABLED(9),
  HIDDEN(10),
  /** The field is empty, and its text is its hint. */
  SHOWING_HINT(11);

  private final int bit;

  Trait(int shift) {
    this.bit = 1 << shift;
  }

  public int bit() {
    return bit;
  }

  public int bitIf(boolean present) {
    return present ? bit : 0;
  }
}
