package org.sayso.cli.shell;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a command has to say, for a script and for a person. In the JSON, a record's components are
 * in snake case, an enum's constants are in lower case, and a null is written as one.
 */
public record Result(Exit exit, JsonObject json, String text) {
  /** Loaded at first use, so that a plain {@code say} starts without it. */
  private static final class Mapper {
    static final JsonSerializer<Enum<?>> LOWER_CASE =
        (value, type, context) -> new JsonPrimitive(value.name().toLowerCase(Locale.ROOT));
    static final Gson GSON =
        new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .registerTypeHierarchyAdapter(Enum.class, LOWER_CASE)
            .serializeNulls()
            .create();
  }

  public static Result of(Exit exit, String text) {
    return new Result(exit, new JsonObject(), text);
  }

  public static Result done(String text) {
    return of(Exit.DONE, text);
  }

  /** {@code fields} is a record or a JSON object. */
  public static Result done(Object fields, String text) {
    return new Result(Exit.DONE, Mapper.GSON.toJsonTree(fields).getAsJsonObject(), text);
  }

  public static Result nothingDone(String text) {
    return of(Exit.NOTHING_DONE, text);
  }

  /** For a command that printed as it went. Nothing more is printed. */
  public static Result alreadyShown(Exit exit) {
    return of(exit, "");
  }

  /** This result with one more field in its JSON. */
  public Result with(String field, @Nullable Object value) {
    JsonObject more = json.deepCopy();
    more.add(field, Mapper.GSON.toJsonTree(value));
    return new Result(exit, more, text);
  }

  public Result withText(String other) {
    return new Result(exit, json, other);
  }
}
