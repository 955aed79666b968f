package org.sayso.core.ava;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;

/**
 * One {@code .ava} file.
 *
 * @param synonyms other ways to say a word or phrase, in any intent
 */
public record AvaFile(String locale, List<Intent> intents, Map<String, List<String>> synonyms) {
  private static final String DEFAULT_LOCALE = "en-US";

  /** An id, its phrasings with the canonical one first, and its tags. */
  public record Intent(String id, List<String> phrases, List<String> tags) {}

  public static AvaFile parse(String text) {
    Json file = Json.parse(text);
    Map<String, List<String>> synonyms = new LinkedHashMap<>();
    Json listed = file.object("syn");
    for (String key : listed.keys()) {
      synonyms.put(key.replace('_', ' '), listed.strings(key));
    }
    return new AvaFile(
        file.string("l", DEFAULT_LOCALE),
        file.objects("i").stream().map(AvaFile::intent).collect(toList()),
        synonyms);
  }

  /** A topic of the built-in en-US pack. */
  public static AvaFile builtIn(String topic) {
    String name = DEFAULT_LOCALE + "/" + topic + ".ava";
    try (InputStream in = requireNonNull(AvaFile.class.getResourceAsStream(name), name)) {
      return parse(new String(Bytes.readAtMost(in, Long.MAX_VALUE).get(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Intent intent(Json intent) {
    List<String> phrases = new ArrayList<>(intent.strings("s"));
    if (intent.has("c")) {
      phrases.add(0, intent.string("c"));
    }
    if (phrases.isEmpty()) {
      throw new BadInputException("the intent " + intent.string("id") + " has no phrase");
    }
    return new Intent(intent.string("id"), List.copyOf(phrases), intent.strings("t"));
  }
}
