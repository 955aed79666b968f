package org.sayso.core.ava;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;

/** Reads {@code .ava} and legacy text, and finds the line of whatever is wrong with it. */
final class AvaReader {
  private static final Pattern LINE = Pattern.compile("line (\\d+)");
  private static final int WHOLE_VALUE = -1;

  private final String text;
  private final Json file;

  AvaReader(String text) {
    this.text = text;
    try {
      file = Json.parse(text);
    } catch (BadInputException e) {
      throw LINE.matcher(String.valueOf(e.getMessage())).find()
          ? e
          : e.in("line " + lineOf(null, WHOLE_VALUE));
    }
  }

  AvaFile ava() {
    if (!file.has("i") && !file.has("syn")) {
      throw new BadInputException("line 1: no list of intents (\"i\"), so not an .ava file");
    }

    List<AvaFile.Intent> intents = new ArrayList<>();
    for (Json intent : at("i", WHOLE_VALUE, () -> file.objects("i"))) {
      intents.add(at("i", intents.size(), () -> intent(intent)));
    }
    return new AvaFile(
        at("v", WHOLE_VALUE, () -> file.string("v", AvaFile.FIRST_VERSION)),
        at("l", WHOLE_VALUE, () -> file.string("l", AvaFile.DEFAULT_LOCALE)),
        file.get("m").isJsonObject() ? file.get("m").getAsJsonObject() : new JsonObject(),
        intents,
        at("syn", WHOLE_VALUE, this::synonyms));
  }

  AvaFile legacy() {
    List<AvaFile.Intent> intents = new ArrayList<>();
    for (String id : file.keys()) {
      if (file.get(id).isJsonArray()) {
        List<String> phrases = at(id, WHOLE_VALUE, () -> file.strings(id));
        if (!phrases.isEmpty()) {
          intents.add(new AvaFile.Intent(id, phrases, List.of()));
        }
      }
    }
    return new AvaFile(AvaFile.DEFAULT_LOCALE, intents, Map.of());
  }

  private Map<String, List<String>> synonyms() {
    Map<String, List<String>> synonyms = new LinkedHashMap<>();
    Json listed = file.object("syn");
    for (String key : listed.keys()) {
      synonyms.put(key.replace('_', ' '), listed.strings(key));
    }
    return synonyms;
  }

  private static AvaFile.Intent intent(Json intent) {
    String id = intent.string("id");
    if (id.trim().isEmpty()) {
      throw new BadInputException("\"id\" is empty");
    }
    List<String> phrases = new ArrayList<>(intent.strings("s"));
    if (intent.has("c")) {
      phrases.add(0, intent.string("c"));
    }
    if (phrases.isEmpty()) {
      throw new BadInputException("the intent " + id + " has no phrase");
    }

    return new AvaFile.Intent(
        id,
        List.copyOf(phrases),
        intent.strings("t"),
        intent.string("cat", ""),
        Ints.saturatedCast(intent.number("p", AvaFile.Intent.DEFAULT_PRIORITY)));
  }

  private <T> T at(String key, int item, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw e.in("line " + lineOf(key, item));
    }
  }

  /** Where a top-level key, or an item of its list, starts; else where the JSON breaks or ends. */
  private String lineOf(@Nullable String key, int item) {
    var reader = new JsonReader(new StringReader(text));
    try {
      reader.beginObject();
      while (!reader.nextName().equals(key)) {
        reader.skipValue();
      }
      if (item != WHOLE_VALUE) {
        reader.beginArray();
        for (int skipped = 0; skipped < item; skipped++) {
          reader.skipValue();
        }
        reader.beginObject();
      }
      return lineOf(reader);
    } catch (IOException | IllegalStateException stopped) {
      return lineOf(reader);
    }
  }

  /** Gson gives its position only in this description. */
  private static String lineOf(JsonReader reader) {
    Matcher line = LINE.matcher(reader.toString());
    return line.find() ? requireNonNull(line.group(1)) : "1";
  }
}
