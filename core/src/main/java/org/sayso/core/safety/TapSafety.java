package org.sayso.core.safety;

/**
 * What is known about a tap, named by the evidence. A tap is risky, harmless or neither: no list of
 * risky words is complete, so a tap that is not risky is not thereby harmless.
 */
public enum TapSafety {
  /** Risky: its words or id speak of deleting, paying, sending, calling or signing out. */
  RISKY_WORDS,
  /** Risky: it is the "OK" to a message that speaks of such things. */
  CONFIRMS_RISKY_MESSAGE,
  /** Unknown: it is a switch, option or slider. */
  SETS_A_VALUE,
  /** Unknown: nothing speaks for it or against it. */
  NO_EVIDENCE,
  /** Harmless: a tap only puts the cursor in the field, or shows the drop-down's options. */
  STARTS_INPUT,
  /** Harmless: the button that Android puts first in a toolbar, to go up or open the drawer. */
  NAVIGATES_UP,
  /** Harmless: a tab in a bar that shows which one is open. */
  SWITCHES_TAB,
  /** Harmless: the three dots at the end of a toolbar. */
  OPENS_OVERFLOW_MENU,
  /** Harmless: its whole label, or an icon's whole id, names a part of an app. */
  NAMES_A_PLACE;

  public boolean isRisky() {
    return this == RISKY_WORDS || this == CONFIRMS_RISKY_MESSAGE;
  }

  public boolean isHarmless() {
    return !isRisky() && this != SETS_A_VALUE && this != NO_EVIDENCE;
  }
}
