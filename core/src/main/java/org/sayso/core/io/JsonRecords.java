package org.sayso.core.io;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collection;

/**
 * Writes records as JSON. A component's name, in snake case, is its field's; a null is left out.
 */
public final class JsonRecords {
  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  private JsonRecords() {}

  /** Takes a record or a map. */
  public static JsonObject toObject(Object value) {
    return GSON.toJsonTree(value).getAsJsonObject();
  }

  public static JsonElement toArray(Collection<?> values) {
    return GSON.toJsonTree(values);
  }
}
