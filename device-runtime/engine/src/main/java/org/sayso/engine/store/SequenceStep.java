package org.sayso.engine.store;

import java.util.Optional;
import org.sayso.core.secret.SecretShapes;
import org.sayso.core.secret.Secrets;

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
  /**
   * What may be stored of a step's text. An address or a phone number that the user typed is part
   * of what was taught, and a card number or a code is not.
   */
  public static String keptOf(
      String text, Kind kind, Optional<TaughtStore.TaughtElement> taughtOn) {
    if (kind != Kind.SET_TEXT) {
      return SecretShapes.mask(text);
    }
    boolean named =
        taughtOn.filter(field -> Secrets.on(field.screen()).isNamed(field.node())).isPresent();
    return !text.isEmpty() && (named || SecretShapes.isCredential(text)) ? SecretShapes.MASK : text;
  }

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
