package org.sayso.engine.teach;

import com.google.common.collect.Lists;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.JsonRecords;
import org.sayso.core.screen.Anchor;
import org.sayso.core.secret.SecretShapes;
import org.sayso.engine.owner.Owner;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.TaughtPhrase;

/**
 * The JSON file that phrases are exported to. It holds each element's anchor, label and owner, no
 * screens.
 */
public record PhraseFile(List<TaughtPhrase> phrases, List<Sequences.Taught> sequences) {
  private static final String SCHEMA = "sayso-phrases-1";
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{12}");

  public int size() {
    return phrases.size() + sequences.size();
  }

  public JsonObject toJson() {
    var file = new JsonObject();
    file.addProperty("schema", SCHEMA);
    file.add("phrases", JsonRecords.toArray(Lists.transform(phrases, PhraseFile::phraseToJson)));
    file.add(
        "sequences", JsonRecords.toArray(Lists.transform(sequences, PhraseFile::sequenceToJson)));
    return file;
  }

  private static JsonObject phraseToJson(TaughtPhrase phrase) {
    var json = new JsonObject();
    json.addProperty("phrase", phrase.phrase());
    json.addProperty("package", phrase.packageName());
    json.addProperty("app_version", phrase.versionCode());
    json.addProperty("hash", phrase.anchor().hash());
    json.addProperty("context", phrase.anchor().context());
    json.addProperty("label", phrase.label());
    json.addProperty("uses", phrase.uses());
    phrase.owner().ifPresent(owner -> json.add("owner", owner.toJson()));
    return json;
  }

  private static JsonObject sequenceToJson(Sequences.Taught sequence) {
    var steps = new JsonArray();
    for (SequenceStep step : sequence.steps()) {
      JsonObject json = phraseToJson(step.target());
      json.addProperty("action", step.kind().name());
      json.addProperty("parameter", step.placeholder());
      json.addProperty("text", step.text());
      step.switchesTo().ifPresent(on -> json.addProperty("checked", on));
      steps.add(json);
    }
    var json = new JsonObject();
    json.addProperty("phrase", sequence.phrase());
    json.addProperty("template", sequence.template().text());
    json.add("steps", steps);
    return json;
  }

  public String write() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(toJson())
        + "\n";
  }

  public static PhraseFile parse(String text) {
    Json file = Json.parse(text);
    if (!file.string("schema", "").trim().equalsIgnoreCase(SCHEMA)) {
      throw new BadInputException("not a file of phrases in the format " + SCHEMA);
    }
    return new PhraseFile(
        each(file.objects("phrases"), "phrase", (entry, number) -> phrase(entry, true)),
        each(file.objects("sequences"), "sequence", (entry, number) -> sequence(entry)));
  }

  private static <T> List<T> each(
      List<Json> entries, String what, BiFunction<Json, Integer, T> reader) {
    List<T> read = new ArrayList<>();
    for (Json entry : entries) {
      try {
        read.add(reader.apply(entry, read.size() + 1));
      } catch (BadInputException e) {
        throw e.in(what + " " + (read.size() + 1));
      }
    }
    return read;
  }

  private static Sequences.Taught sequence(Json entry) {
    List<Json> steps = entry.objects("steps");
    if (steps.isEmpty() || steps.size() > Sequences.MAX_STEPS) {
      throw new BadInputException("it must have from 1 to " + Sequences.MAX_STEPS + " steps");
    }
    return new Sequences.Taught(
        TaughtPhrases.check(entry.string("phrase")),
        Template.check(entry.string("template")),
        each(steps, "step", PhraseFile::step));
  }

  private static SequenceStep step(Json entry, int number) {
    String action = entry.string("action").trim();
    SequenceStep.Kind kind =
        Stream.of(SequenceStep.Kind.values())
            .filter(known -> known.name().equalsIgnoreCase(action))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "\"action\" must be one of "
                            + Arrays.toString(SequenceStep.Kind.values())));
    return new SequenceStep(
        number,
        kind,
        phrase(entry, kind.hasElement()),
        entry.string("parameter", "").trim(),
        SequenceStep.keptOf(entry.string("text", ""), kind, Optional.empty()),
        entry.has("checked") ? Optional.of(entry.flag("checked", false)) : Optional.empty(),
        Optional.empty());
  }

  private static TaughtPhrase phrase(Json entry, boolean hasElement) {
    var anchor = new Anchor(digits(entry.string("hash")), digits(entry.string("context", "")));
    if (hasElement && !HASH.matcher(anchor.hash()).matches()) {
      throw new BadInputException("\"hash\" must be 12 hex digits");
    }
    String label = entry.string("label", "");
    return new TaughtPhrase(
        TaughtPhrases.check(entry.string("phrase")),
        entry.string("package").trim(),
        entry.number("app_version"),
        anchor,
        hasElement ? SecretShapes.mask(label) : label,
        entry.number("uses", 0),
        "",
        entry.has("owner") ? Optional.of(Owner.fromJson(entry.object("owner"))) : Optional.empty());
  }

  private static String digits(String hex) {
    return hex.trim().toLowerCase(Locale.ROOT);
  }
}
