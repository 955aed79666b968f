package org.sayso.core.io;

import static java.util.stream.Collectors.toList;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;

/** A JSON object from outside, whose getters say which field is missing or of the wrong type. */
public final class Json {
  private static final int MAX_NESTING = 64;
  private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

  private final JsonObject object;

  private Json(JsonObject object) {
    this.object = object;
  }

  public static Json parse(String text) {
    JsonElement root = parseValue(text);
    if (!root.isJsonObject()) {
      throw new BadInputException("expected one JSON object");
    }
    return new Json(root.getAsJsonObject());
  }

  /** Parses any JSON value, such as a list, as the one field of an object. */
  public static Json parseAsField(String key, String text) {
    var object = new JsonObject();
    object.add(key, parseValue(text));
    return new Json(object);
  }

  private static JsonElement parseValue(String text) {
    var reader = new JsonReader(new StringReader(text));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(MAX_NESTING);
    try {
      JsonElement root = JsonParser.parseReader(reader);
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new BadInputException("expected one JSON value");
      }
      return root;
    } catch (JsonParseException | IOException e) {
      throw new BadInputException(describe(e), e);
    }
  }

  private static String describe(Exception e) {
    String message = String.valueOf(e.getMessage());
    if (e.getCause() instanceof EOFException || message.contains("Unterminated string")) {
      return "the JSON is cut off";
    }
    if (message.contains("Nesting limit")) {
      return "the JSON is nested deeper than the limit of " + MAX_NESTING;
    }
    Matcher place = PLACE.matcher(message);
    return "not valid JSON" + (place.find() ? " at " + place.group() : "");
  }

  /** The field as it stands; JSON's null when it is absent. */
  public JsonElement get(String key) {
    JsonElement value = object.get(key);
    return value == null ? JsonNull.INSTANCE : value;
  }

  public boolean has(String key) {
    return !get(key).isJsonNull();
  }

  public Set<String> keys() {
    return Collections.unmodifiableSet(object.keySet());
  }

  public String string(String key) {
    return asString(key, get(key));
  }

  public String string(String key, String otherwise) {
    return has(key) ? string(key) : otherwise;
  }

  public long number(String key) {
    return asNumber(key, get(key));
  }

  public long number(String key, long otherwise) {
    return has(key) ? number(key) : otherwise;
  }

  public boolean flag(String key, boolean otherwise) {
    return switch (string(key, String.valueOf(otherwise)).toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw wrong(key, "true or false");
    };
  }

  /** An absent object reads as an empty one. */
  public Json object(String key) {
    return has(key) ? asObject(key, get(key)) : new Json(new JsonObject());
  }

  public List<Json> objects(String key) {
    return items(key).stream().map(item -> asObject(key, item)).collect(toList());
  }

  public List<String> strings(String key) {
    return items(key).stream().map(item -> asString(key, item)).collect(toList());
  }

  /** The numbers of a list, with lists inside it flattened. */
  public List<Long> numbers(String key) {
    return items(key).stream()
        .flatMap(
            item -> item.isJsonArray() ? item.getAsJsonArray().asList().stream() : Stream.of(item))
        .map(item -> asNumber(key, item))
        .collect(toList());
  }

  /** An absent list reads as an empty one. */
  private List<JsonElement> items(String key) {
    if (has(key) && !get(key).isJsonArray()) {
      throw wrong(key, "a list");
    }
    return has(key) ? get(key).getAsJsonArray().asList() : List.of();
  }

  private Json asObject(String key, JsonElement value) {
    if (!value.isJsonObject()) {
      throw wrong(key, "made of objects");
    }
    return new Json(value.getAsJsonObject());
  }

  private String asString(String key, JsonElement value) {
    if (!value.isJsonPrimitive()) {
      throw wrong(key, "text");
    }
    return value.getAsString();
  }

  private long asNumber(String key, JsonElement value) {
    try {
      if (value.isJsonPrimitive()) {
        return value.getAsBigDecimal().longValueExact();
      }
    } catch (NumberFormatException | ArithmeticException e) {
      throw wrong(key, "a whole number");
    }
    throw wrong(key, "a whole number");
  }

  private BadInputException wrong(String key, String expected) {
    return new BadInputException(
        '"' + key + (has(key) ? "\" must be " + expected : "\" is missing"));
  }
}
