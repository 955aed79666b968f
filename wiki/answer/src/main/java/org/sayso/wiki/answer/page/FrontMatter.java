package org.sayso.wiki.answer.page;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page's front matter, as maps, lists, strings, numbers and booleans. */
public record FrontMatter(Map<String, Object> values) {
  public static final FrontMatter NONE = new FrontMatter(Map.of());
  public static final TomlFactory TOML = new TomlFactory();

  private static final TomlMapper WRITER = new TomlMapper(TOML);
  private static final int MAX_NESTING = 32;
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,6})?");

  public static Optional<FrontMatter> fromToml(String text) {
    return parse(TOML, text, key -> {});
  }

  /**
   * Nothing, if the text is no table of keys and values, or is nested too deeply.
   *
   * @param keys given each dotted key as written, even one that has no value or is later replaced
   */
  public static Optional<FrontMatter> parse(
      JsonFactory syntax, String text, Consumer<String> keys) {
    try (JsonParser parser = syntax.createParser(text)) {
      JsonToken first = parser.nextToken();
      if (first == null || first == JsonToken.VALUE_NULL) {
        return Optional.of(NONE);
      }
      return first == JsonToken.START_OBJECT
          ? Optional.of(new FrontMatter(table(parser, "", 0, keys)))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Map<String, Object> table(
      JsonParser parser, String prefix, int depth, Consumer<String> keys) throws IOException {
    Map<String, Object> table = new LinkedHashMap<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      String key = wellFormed(name);
      keys.accept(prefix + key);
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        table.put(key, value(parser, prefix + key + ".", depth + 1, keys));
      }
    }
    return table;
  }

  /** A number stays as it was written: to YAML, the door code 0123 is 83. */
  private static Object value(JsonParser parser, String prefix, int depth, Consumer<String> keys)
      throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null || depth > MAX_NESTING) {
      throw new IOException("cut off, or nested too deeply");
    }
    if (token == JsonToken.START_OBJECT) {
      return table(parser, prefix, depth, keys);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Object> list = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        if (!parser.hasToken(JsonToken.VALUE_NULL)) {
          list.add(value(parser, prefix, depth + 1, keys));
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

  /** The same, without the references in {@code inventory} keys that fail the test. */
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
            copy.put(key.toString(), scalars(value).filter(kept).collect(toList()));
          } else if (!dotted.equalsIgnoreCase("inventory.container")
              || scalars(value).allMatch(kept)) {
            copy.put(key.toString(), value);
          }
        });
    return copy;
  }

  /** The value at a dotted key, whose letter case may differ. */
  public Optional<Object> get(String dottedKey) {
    Object nested = values;
    for (String key : dottedKey.split("\\.", -1)) {
      nested = nested instanceof Map<?, ?> table ? entry(table, key) : null;
    }
    return Optional.ofNullable(nested != null ? nested : entry(values, dottedKey));
  }

  private static @Nullable Object entry(Map<?, ?> table, String key) {
    for (Map.Entry<?, ?> entry : table.entrySet()) {
      if (key.equalsIgnoreCase(entry.getKey().toString())) {
        return table.containsKey(key) ? table.get(key) : entry.getValue();
      }
    }
    return null;
  }

  /** The value, or a list's entries; tables give nothing. */
  public List<String> strings(String dottedKey) {
    return scalars(get(dottedKey).orElse(List.of())).collect(toList());
  }

  private static Stream<String> scalars(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().flatMap(FrontMatter::scalars);
    }
    return value instanceof Map ? Stream.empty() : Stream.of(value.toString());
  }

  public String text(String dottedKey) {
    return String.join(", ", strings(dottedKey)).trim();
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
      return values.isEmpty() ? "" : WRITER.writeValueAsString(values);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
