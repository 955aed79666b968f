package org.sayso.wiki.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sayso.core.io.Json;

/** Front matter as a server sends it, in TOML. */
final class FrontMatters {
  private static final TomlMapper TOML =
      TomlMapper.builder().disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES).build();

  private FrontMatters() {}

  /** Nothing, if it is not valid or is nested too deeply. */
  static Optional<JsonObject> parse(String toml) {
    try {
      return Optional.of(
          Json.parse("{\"all\":" + TOML.readTree(toml) + "}").get("all").getAsJsonObject());
    } catch (JsonProcessingException | RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  /** Every value by its dotted key, with a list's entries joined by commas. */
  static Map<String, String> flat(JsonObject frontMatter) {
    Map<String, String> flat = new LinkedHashMap<>();
    frontMatter.asMap().forEach((key, value) -> collect(key, value, flat));
    return flat;
  }

  private static void collect(String key, JsonElement value, Map<String, String> flat) {
    if (value.isJsonObject()) {
      value
          .getAsJsonObject()
          .asMap()
          .forEach((inner, entry) -> collect(key + "." + inner, entry, flat));
    } else if (value.isJsonArray()) {
      value.getAsJsonArray().forEach(entry -> collect(key, entry, flat));
    } else {
      flat.merge(key, value.getAsString(), (before, next) -> before + ", " + next);
    }
  }
}
