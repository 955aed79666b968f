package org.sayso.engine.store;

import java.util.Optional;

/**
 * A row of {@code command_hierarchy}.
 *
 * @param target its element; for a step without one, only the app counts
 * @param placeholder the parameter that gives its text or its row, as the template writes it; else
 *     empty
 * @param text what was typed or picked in teaching
 * @param switchesTo for a tap on a switch, the state that it left it in
 */
public record SequenceStep(
    int number,
    Kind kind,
    TaughtPhrase target,
    String placeholder,
    String text,
    Optional<Boolean> switchesTo,
    Optional<TaughtStore.TaughtElement> taughtOn) {
  /** The names are stored. */
  public enum Kind {
    OPEN_APP,
    CLICK,
    LONG_CLICK,
    SELECT,
    SET_TEXT,
    BACK,
    ENTER;

    public boolean hasElement() {
      return this != OPEN_APP && this != BACK && this != ENTER;
    }
  }
}
