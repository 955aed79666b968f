package org.sayso.wiki.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page's TOML or YAML front matter, as maps, lists, strings, numbers and booleans. */
public final class FrontMatter {
  static final FrontMatter NONE = new FrontMatter(Map.of());

  private static final int MAX_NESTING = 32;
  private static final ObjectMapper TOML = TomlMapper.builder().build();
  private static final YAMLFactory YAML =
      YAMLFactory.builder()
          .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
          .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
          .build();
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,6})?");

  private final Map<String, Object> values;

  private FrontMatter(Map<String, Object> values) {
    this.values = values;
  }

  /** Nothing, if the text is no table of keys and values. */
  public static Optional<FrontMatter> parse(String text, boolean toml) {
    try (JsonParser parser = parser(text, toml)) {
      JsonToken first = parser.nextToken();
      if (first == null || first == JsonToken.VALUE_NULL) {
        return Optional.of(NONE);
      }
      return first == JsonToken.START_OBJECT
          ? Optional.of(new FrontMatter(table(parser, 0)))
          : Optional.empty();
    } catch (IOException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static JsonParser parser(String text, boolean toml) throws IOException {
    return toml ? TOML.createParser(text) : YAML.createParser(text);
  }

  /**
   * Whether text that {@link #parse} takes has this key, given in lower case, or one under it.
   * Unlike {@link #get}, it also finds a key without a value, one with dots at any level, and one
   * in a table that a later table of the same name replaces.
   */
  static boolean hasKey(String text, boolean toml, String dottedKey) {
    try (JsonParser parser = parser(text, toml)) {
      return parser.nextToken() == JsonToken.START_OBJECT && hasKey(parser, dottedKey + ".");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean hasKey(JsonParser table, String wanted) throws IOException {
    for (String key = table.nextFieldName(); key != null; key = table.nextFieldName()) {
      String own = key.toLowerCase(Locale.ROOT) + ".";
      if (own.startsWith(wanted)) {
        return true;
      }
      if (table.nextToken() != JsonToken.START_OBJECT || !wanted.startsWith(own)) {
        table.skipChildren();
      } else if (hasKey(table, wanted.substring(own.length()))) {
        return true;
      }
    }
    return false;
  }

  private static Map<String, Object> table(JsonParser parser, int depth) throws IOException {
    Map<String, Object> table = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        table.put(wellFormed(key), value(parser, depth + 1));
      }
    }
    return table;
  }

  /** A number stays as it was written: to YAML, the door code 0123 is 83. */
  private static Object value(JsonParser parser, int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null || depth > MAX_NESTING) {
      throw new IOException("cut off, or nested too deeply");
    }
    if (token == JsonToken.START_OBJECT) {
      return table(parser, depth);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Object> list = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        if (!parser.hasToken(JsonToken.VALUE_NULL)) {
          list.add(value(parser, depth + 1));
        }
      }
      return list;
    }
    if (token.isBoolean()) {
      return parser.getBooleanValue();
    }
    String text = wellFormed(parser.getText());
    return token.isNumeric() && PLAIN_NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
  }

  /** An escape can spell half of a surrogate pair, which TOML can't be written with. */
  private static String wellFormed(String text) {
    return LONE_SURROGATE.matcher(text).replaceAll("");
  }

  /** The same, without the inventory's references that fail the test. */
  public FrontMatter keepingReferences(Predicate<String> kept) {
    return new FrontMatter(keepingReferences("", values, kept));
  }

  /** It must know each spelling of the keys that {@link #get} does: any case, nested or dotted. */
  private static Map<String, Object> keepingReferences(
      String above, Map<?, ?> table, Predicate<String> kept) {
    Map<String, Object> copy = new LinkedHashMap<>();
    table.forEach(
        (key, value) -> {
          String dotted = above + key;
          if (dotted.equalsIgnoreCase("inventory") && value instanceof Map<?, ?> inner) {
            copy.put(key.toString(), keepingReferences("inventory.", inner, kept));
          } else if (dotted.equalsIgnoreCase("inventory.items")) {
            copy.put(key.toString(), scalars(value).filter(kept).toList());
          } else if (!dotted.equalsIgnoreCase("inventory.container")
              || scalars(value).allMatch(kept)) {
            copy.put(key.toString(), value);
          }
        });
    return copy;
  }

  public Map<String, Object> values() {
    return values;
  }

  /** The value at a dotted key, whose letter case may differ. */
  public Optional<Object> get(String dottedKey) {
    Optional<Object> value = Optional.of(values);
    for (String key : dottedKey.split("\\.", -1)) {
      value =
          value.flatMap(
              table -> table instanceof Map<?, ?> map ? entry(map, key) : Optional.empty());
    }
    return value.or(() -> entry(values, dottedKey));
  }

  private static Optional<Object> entry(Map<?, ?> table, String key) {
    for (Map.Entry<?, ?> entry : table.entrySet()) {
      if (key.equalsIgnoreCase(entry.getKey().toString())) {
        return Optional.of(Objects.requireNonNullElse(table.get(key), entry.getValue()));
      }
    }
    return Optional.empty();
  }

  /** The value, or a list's entries; tables give nothing. */
  public List<String> strings(String dottedKey) {
    return get(dottedKey).stream().flatMap(FrontMatter::scalars).toList();
  }

  private static Stream<String> scalars(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().flatMap(FrontMatter::scalars);
    }
    return value instanceof Map ? Stream.empty() : Stream.of(value.toString());
  }

  public String text(String dottedKey) {
    return String.join(", ", strings(dottedKey)).strip();
  }

  public boolean flag(String dottedKey) {
    return text(dottedKey).equalsIgnoreCase("true");
  }

  /** Every value by its dotted key, with a list's entries joined by commas. */
  public Map<String, String> flat() {
    Map<String, String> flat = new LinkedHashMap<>();
    values.forEach((key, value) -> flatten(key, value, flat));
    return flat;
  }

  private static void flatten(String key, Object value, Map<String, String> flat) {
    if (value instanceof Map<?, ?> table) {
      table.forEach((inner, entry) -> flatten(key + "." + inner, entry, flat));
    } else if (value instanceof List<?> list) {
      list.forEach(entry -> flatten(key, entry, flat));
    } else {
      flat.merge(key, value.toString(), (before, next) -> before + ", " + next);
    }
  }

  /** As TOML without fences, whatever it was written in. */
  public String toToml() {
    try {
      return values.isEmpty() ? "" : TOML.writeValueAsString(values);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
