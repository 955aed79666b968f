package org.sayso.engine.home;

import com.google.gson.JsonElement;
import java.util.Optional;
import org.sayso.core.io.Json;

/**
 * A device, or a report of the weather.
 *
 * @param room the name of its area; empty if it has none
 */
public record Entity(String id, String room, String state, Json attributes) {
  public String name() {
    return attributes.string("friendly_name", id);
  }

  public Optional<Double> number(String attribute) {
    JsonElement value = attributes.get(attribute);
    return value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber()
        ? Optional.of(value.getAsDouble())
        : Optional.empty();
  }

  Entity in(String room) {
    return new Entity(id, room, state, attributes);
  }
}
