package org.sayso.engine.intent;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.intent.Guess;

/**
 * What a request means.
 *
 * @param said the request, as it was heard
 * @param slots only the values that were said; none when the request is refused
 * @param unaccounted values that were said too, and that no slot holds
 */
public record Understanding(
    String said, Guess guess, Map<Slot<?>, Object> slots, List<String> unaccounted) {
  public Understanding(String said, Guess guess, Map<Slot<?>, Object> slots) {
    this(said, guess, slots, List.of());
  }

  /** The intent to act on; none when the request is refused. */
  public Optional<String> intent() {
    return guess.intent();
  }

  public <T> Optional<T> get(Slot<T> slot) {
    return Optional.ofNullable(slots.get(slot)).map(slot.type()::cast);
  }

  /** What to ask for next, before the intent can be carried out. */
  public Optional<Slot<?>> missing() {
    return switch (intent().orElse("")) {
      case "control_lights" -> lacking(Slot.STATE, Slot.BRIGHTNESS, Slot.COLOR, Slot.CHANGE);
      case "control_temperature" -> lacking(Slot.TEMPERATURE, Slot.CHANGE, Slot.STATE);
      case "control_volume" -> lacking(Slot.CHANGE, Slot.VOLUME, Slot.ACTION);
      case "set_timer" -> lacking(Slot.SECONDS);
      case "set_alarm" -> lacking(Slot.TIME);
      case "set_reminder" -> lacking(slots.containsKey(Slot.TEXT) ? Slot.TIME : Slot.TEXT);
      default -> Optional.empty();
    };
  }

  /** The first of the slots, unless any of them is filled. */
  private Optional<Slot<?>> lacking(Slot<?>... anyOf) {
    return Arrays.stream(anyOf).anyMatch(slots::containsKey)
        ? Optional.empty()
        : Optional.of(anyOf[0]);
  }
}
