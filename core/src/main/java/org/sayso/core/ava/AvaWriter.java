package org.sayso.core.ava;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** Writes {@code .ava} text, leaving out what has its default value. */
final class AvaWriter {
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().serializeNulls().create();

  private AvaWriter() {}

  static String write(AvaFile file) {
    var json = new JsonObject();
    json.addProperty("s", "ava-1.0");
    json.addProperty("v", file.version());
    json.addProperty("l", file.locale());
    json.add("m", file.metadata());
    var intents = new JsonArray();
    file.intents().forEach(intent -> intents.add(json(intent)));
    json.add("i", intents);
    if (!file.synonyms().isEmpty()) {
      var synonyms = new JsonObject();
      file.synonyms().forEach((key, others) -> addList(synonyms, key.replace(' ', '_'), others));
      json.add("syn", synonyms);
    }
    return GSON.toJson(json) + "\n";
  }

  private static JsonObject json(AvaFile.Intent intent) {
    var json = new JsonObject();
    json.addProperty("id", intent.id());
    json.addProperty("c", intent.phrases().get(0));
    addList(json, "s", intent.phrases().subList(1, intent.phrases().size()));
    if (!intent.category().isEmpty()) {
      json.addProperty("cat", intent.category());
    }
    if (intent.priority() != AvaFile.Intent.DEFAULT_PRIORITY) {
      json.addProperty("p", intent.priority());
    }
    addList(json, "t", intent.tags());
    return json;
  }

  private static void addList(JsonObject json, String key, List<String> items) {
    if (!items.isEmpty()) {
      json.add(key, GSON.toJsonTree(items));
    }
  }
}
