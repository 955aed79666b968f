package org.sayso.engine.teach;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Anchor;
import org.sayso.engine.store.TaughtPhrase;

/**
 * The JSON file that phrases are exported to. It holds each element's anchor and label, no screens.
 */
public final class PhraseFile {
  private static final String SCHEMA = "sayso-phrases-1";
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{12}");

  private PhraseFile() {}

  public static JsonObject toJson(List<TaughtPhrase> phrases) {
    var list = new JsonArray();
    for (TaughtPhrase phrase : phrases) {
      var json = new JsonObject();
      json.addProperty("phrase", phrase.phrase());
      json.addProperty("package", phrase.packageName());
      json.addProperty("app_version", phrase.versionCode());
      json.addProperty("hash", phrase.anchor().hash());
      json.addProperty("context", phrase.anchor().context());
      json.addProperty("label", phrase.label());
      json.addProperty("uses", phrase.uses());
      list.add(json);
    }
    var file = new JsonObject();
    file.addProperty("schema", SCHEMA);
    file.add("phrases", list);
    return file;
  }

  public static String write(List<TaughtPhrase> phrases) {
    return new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create()
            .toJson(toJson(phrases))
        + "\n";
  }

  public static List<TaughtPhrase> parse(String text) {
    Json file = Json.parse(text);
    if (!file.string("schema", "").trim().equalsIgnoreCase(SCHEMA)) {
      throw new BadInputException("not a file of phrases in the format " + SCHEMA);
    }
    List<TaughtPhrase> phrases = new ArrayList<>();
    for (Json entry : file.objects("phrases")) {
      try {
        phrases.add(phrase(entry));
      } catch (BadInputException e) {
        throw e.in("phrase " + (phrases.size() + 1));
      }
    }
    return phrases;
  }

  private static TaughtPhrase phrase(Json entry) {
    var anchor = new Anchor(digits(entry.string("hash")), digits(entry.string("context", "")));
    if (!HASH.matcher(anchor.hash()).matches()) {
      throw new BadInputException("\"hash\" must be 12 hex digits");
    }
    return new TaughtPhrase(
        TaughtPhrases.check(entry.string("phrase")),
        entry.string("package").trim(),
        entry.number("app_version"),
        anchor,
        entry.string("label", ""),
        entry.number("uses", 0),
        "");
  }

  private static String digits(String hex) {
    return hex.trim().toLowerCase(Locale.ROOT);
  }
}
