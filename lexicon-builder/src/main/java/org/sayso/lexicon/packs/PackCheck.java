package org.sayso.lexicon.packs;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.sayso.lexicon.packs.Finding.Kind.DUPLICATE_PHRASE;
import static org.sayso.lexicon.packs.Finding.Kind.FALLS_BACK;
import static org.sayso.lexicon.packs.Finding.Kind.FEW_PHRASES;
import static org.sayso.lexicon.packs.Finding.Kind.MISSING_INTENT;
import static org.sayso.lexicon.packs.Finding.Kind.UNREADABLE;
import static org.sayso.lexicon.packs.Finding.Kind.UNTRANSLATED;
import static org.sayso.lexicon.packs.Finding.Kind.WRONG_LOCALE;
import static org.sayso.lexicon.packs.Finding.Kind.WRONG_SCRIPT;
import static org.sayso.lexicon.packs.Finding.Kind.WRONG_SLOTS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.text.Folding;
import org.sayso.core.text.LocaleCodes;

/** Lints one locale's sources. */
public final class PackCheck {
  static final Pattern SLOT = Pattern.compile("\\{\\w+\\}");

  private static final List<String> EVERYDAY_INTENTS =
      List.of(
          "control_lights",
          "control_temperature",
          "set_alarm",
          "cancel_alarm",
          "show_alarms",
          "set_timer",
          "set_reminder",
          "check_weather",
          "show_time",
          "control_volume",
          "play_media");
  private static final List<String> OTHER_INTENTS =
      List.of("ask_wiki", "show_history", "new_conversation", "teach_command");

  /** With fewer, the classifier knows too few of the words that people use. */
  private static final int ENOUGH_PHRASES = 25;

  /** English can't stand in for these: without them, nobody can say no to a deletion. */
  private static final List<String> NEEDED_ON_SCREEN =
      List.of("command.tap", "command.yes", "command.no");

  /** Groups of whole sentences. The others are lists of words, where loans are common. */
  private static final List<String> SENTENCE_GROUPS = List.of("command.", "reply.");

  /** One unfamiliar word is a loan. */
  private static final int MIN_UNFAMILIAR_WORDS = 2;

  private final PackSources sources;
  private final Set<String> ownWords;
  private final Scripts scripts;
  private final boolean english;
  private final List<Finding> findings = new ArrayList<>();
  private final Map<String, String> ownerOfPhrase = new HashMap<>();

  private PackCheck(PackSources sources) {
    this.sources = sources;
    ownWords =
        sources
            .intents()
            .flatMap(intent -> intent.phrases().stream())
            .filter(phrase -> !EnglishPack.reads(phrase))
            .flatMap(phrase -> EnglishPack.wordsOf(phrase).stream())
            .collect(toSet());
    scripts = new Scripts(sources.locale());
    english = LocaleCodes.isEnglish(sources.locale());
  }

  public static List<Finding> of(PackSources sources) {
    var check = new PackCheck(sources);
    for (String complaint : sources.unreadable()) {
      check.findings.add(new Finding(UNREADABLE, complaint));
    }
    sources.files().forEach(check::checkFile);
    // What a broken file holds would all be reported as missing.
    if (sources.unreadable().isEmpty()) {
      check.checkCompleteness();
    }
    return check.findings;
  }

  private void report(Finding.Kind kind, Path where, String message) {
    findings.add(new Finding(kind, where + ": " + message));
  }

  private void checkFile(Path path, AvaFile file) {
    if (!file.locale().replace('_', '-').equalsIgnoreCase(sources.locale().replace('_', '-'))) {
      report(
          WRONG_LOCALE,
          path,
          "its locale (\"l\") is " + file.locale() + ", not " + sources.locale());
    }
    for (AvaFile.Intent intent : file.intents()) {
      intent.phrases().forEach(phrase -> checkPhrase(path, intent.id(), phrase));
    }
  }

  private void checkPhrase(Path path, String id, String phrase) {
    String quoted = '"' + phrase + "\" in " + id;
    boolean classified = PackSources.isClassified(id);
    if (classified || id.equals("command.yes") || id.equals("command.no")) {
      String owner = ownerOfPhrase.putIfAbsent(classified + Folding.fold(phrase), id);
      if (owner != null && !owner.equals(id)) {
        report(DUPLICATE_PHRASE, path, quoted + " is under " + owner + " too");
      }
    }
    boolean sentence = classified || SENTENCE_GROUPS.stream().anyMatch(id::startsWith);
    if (sentence && !english && isUntranslated(phrase)) {
      report(UNTRANSLATED, path, quoted + " is untranslated English");
    } else {
      boolean mayBeALoan = !sentence || (!classified && Folding.words(phrase).size() == 1);
      Optional<String> script = scripts.foreignIn(phrase, mayBeALoan);
      if (script.isPresent()) {
        String fault =
            " is in %s script, which %s is not written in"
                .formatted(script.get(), sources.locale());
        report(WRONG_SCRIPT, path, quoted + fault);
      }
    }
    List<String> inEnglish = EnglishPack.phrasesOf(id);
    if (!classified
        && !english
        && !inEnglish.isEmpty()
        && inEnglish.stream().noneMatch(model -> slots(model).equals(slots(phrase)))) {
      report(
          WRONG_SLOTS,
          path,
          quoted + " needs the slots of an English wording, such as \"" + inEnglish.get(0) + '"');
    }
  }

  /**
   * "Stop die alarm" is all English words, but ones that the rest of an Afrikaans pack uses too.
   */
  private boolean isUntranslated(String phrase) {
    return EnglishPack.reads(phrase)
        && EnglishPack.wordsOf(phrase).stream().filter(word -> !ownWords.contains(word)).count()
            >= MIN_UNFAMILIAR_WORDS;
  }

  private static Set<String> slots(String phrase) {
    return SLOT.matcher(phrase).results().map(MatchResult::group).collect(toSet());
  }

  private void checkCompleteness() {
    Map<String, Integer> counts =
        sources
            .intents()
            .collect(toMap(AvaFile.Intent::id, intent -> intent.phrases().size(), Integer::sum));
    boolean wholePack = Files.isDirectory(sources.path());
    List<String> needed = new ArrayList<>();
    if (wholePack || EVERYDAY_INTENTS.stream().anyMatch(counts::containsKey)) {
      needed.addAll(EVERYDAY_INTENTS);
      needed.addAll(OTHER_INTENTS);
    }
    if (wholePack) {
      needed.add(IntentModel.REFUSE);
      needed.addAll(NEEDED_ON_SCREEN);
      needed.addAll(EnglishPack.idsIn("risky"));
      List<String> filled =
          Stream.of("command", "direction", "reply")
              .flatMap(group -> EnglishPack.idsIn(group).stream())
              .filter(id -> !counts.containsKey(id) && !needed.contains(id))
              .toList();
      if (!filled.isEmpty()) {
        report(FALLS_BACK, sources.path(), "English stands in for " + String.join(", ", filled));
      }
    }
    for (String id : needed) {
      int count = counts.getOrDefault(id, 0);
      if (count == 0) {
        report(MISSING_INTENT, sources.path(), "the intent " + id + " is missing");
      } else if (count < ENOUGH_PHRASES && EVERYDAY_INTENTS.contains(id)) {
        report(
            FEW_PHRASES,
            sources.path(),
            id + " has " + count + " of the " + ENOUGH_PHRASES + " phrases that it should");
      }
    }
  }
}
