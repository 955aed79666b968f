package org.sayso.core.ava;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.io.Bytes;

/**
 * One {@code .ava} file.
 *
 * @param synonyms other ways to say a word or phrase, in any intent
 */
public record AvaFile(
    String version,
    String locale,
    JsonObject metadata,
    List<Intent> intents,
    Map<String, List<String>> synonyms) {
  public static final String DEFAULT_LOCALE = "en-US";
  public static final String ENDING = ".ava";

  static final String FIRST_VERSION = "1.0.0";

  /**
   * An id, its phrasings with the canonical one first, and its tags.
   *
   * @param category empty when there is none
   * @param priority of two intents in one source that share a phrase, the higher has it
   */
  public record Intent(
      String id, List<String> phrases, List<String> tags, String category, int priority) {
    static final int DEFAULT_PRIORITY = 1;

    public Intent(String id, List<String> phrases, List<String> tags) {
      this(id, phrases, tags, "", DEFAULT_PRIORITY);
    }
  }

  public AvaFile(String locale, List<Intent> intents, Map<String, List<String>> synonyms) {
    this(FIRST_VERSION, locale, new JsonObject(), intents, synonyms);
  }

  /** A complaint names the line at fault. */
  public static AvaFile parse(String text) {
    return new AvaReader(text).ava();
  }

  /** Reads {@code {"intent_id": ["example", …]}}, where a value that is no list is a comment. */
  public static AvaFile parseLegacy(String text) {
    return new AvaReader(text).legacy();
  }

  /** A topic of the built-in en-US pack. */
  public static AvaFile builtIn(String topic) {
    return bundled(DEFAULT_LOCALE, topic);
  }

  /** Of locales other than en-US, only the risky words are bundled. */
  static AvaFile bundled(String locale, String topic) {
    return parse(new String(Bytes.ofResource(AvaFile.class, locale + "/" + topic + ENDING), UTF_8));
  }

  /** Any file of the built-in en-US pack. */
  public static byte[] builtInBytes(String fileName) {
    return Bytes.ofResource(AvaFile.class, DEFAULT_LOCALE + "/" + fileName);
  }

  /** The phrases of each id, in the file's order. */
  public Map<String, List<String>> phrasesById() {
    Map<String, List<String>> phrases = new LinkedHashMap<>();
    intents.forEach(
        intent ->
            phrases
                .computeIfAbsent(intent.id(), unused -> new ArrayList<>())
                .addAll(intent.phrases()));
    return phrases;
  }

  /** The text that {@link #parse} reads back as this file. */
  public String toJson() {
    return AvaWriter.write(this);
  }
}
