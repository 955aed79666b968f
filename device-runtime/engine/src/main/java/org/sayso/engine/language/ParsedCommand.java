package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sayso.engine.drive.Direction;

/** One way to understand an utterance: a command, and the words in its slots. */
public record ParsedCommand(
    Command command, Map<Slot, Words> slots, @Nullable Direction direction, OptionalInt number) {
  public boolean has(Slot slot) {
    return slots.containsKey(slot);
  }

  public Words get(Slot slot) {
    return requireNonNull(slots.get(slot), slot.name());
  }

  public Direction directionOr(Direction otherwise) {
    return direction != null ? direction : otherwise;
  }

  /** Whether it holds words of the user's own choosing. */
  public boolean hasFreeWords() {
    return slots.keySet().stream().anyMatch(Slot::isFree);
  }
}
