package org.sayso.core.intent;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;
import org.sayso.core.text.LocaleCodes;

/** The training set: each phrase under one intent, key words, and rewrites. */
public final class Corpus {
  /** Fitting takes cubic time. Phrases past this many are still known word for word. */
  private static final int MAX_EXAMPLES = 3000;

  /**
   * Delexicalisation: words whose kind tells of the intent while their value doesn't, and the
   * placeholder for each.
   */
  private static final Map<String, String> PLACEHOLDERS =
      new TreeMap<>(
          Map.of(
              "number\\.(?![01]$).*", "0",
              "unit\\.percent", "%",
              "unit\\.degree", "°",
              "room\\..*", "⌂",
              "day\\..*", "☼"));

  /** In any language, a room and a value are enough of a request. */
  private static final Map<String, String> TERSE_SETTINGS =
      new TreeMap<>(Map.of("⌂ 20 °", "control_temperature", "⌂ 50 %", "control_lights"));

  private static final String CANCEL_ALARM = "cancel_alarm";

  /** Half as many as a pack has phrases for setting an alarm, so as not to drown those. */
  private static final int CANCELLATIONS = 20;

  /** A text to learn from, as the encoder reads it and as its spelling is compared. */
  record Example(String text, String spelling, String intent) {}

  final Rewrites synonyms;
  final Rewrites placeholders;
  final boolean english;
  final NavigableMap<String, String> intentByPhrase = new TreeMap<>();

  private final SetMultimap<String, Example> examplesByIntent = LinkedHashMultimap.create();

  /** Where intents share a phrase, the first has it. */
  private Corpus(
      List<AvaFile.Intent> intents, Rewrites synonyms, Rewrites placeholders, boolean english) {
    this.synonyms = synonyms;
    this.placeholders = placeholders;
    this.english = english;
    for (AvaFile.Intent intent : intents) {
      for (String phrase : intent.phrases()) {
        String folded = Folding.fold(phrase);
        boolean usable = !folded.isEmpty() && phrase.length() <= IntentModel.MAX_CHARACTERS;
        if (usable && intentByPhrase.putIfAbsent(folded, intent.id()) == null) {
          add(phrase, intent.id());
        }
      }
    }
    for (AvaFile.Intent intent : intents) {
      intent.tags().forEach(keyWord -> add(keyWord, intent.id()));
      if (english && !intent.id().equals(IntentModel.REFUSE)) {
        add(String.join(" ", Folding.idWords(intent.id())), intent.id());
      }
    }
  }

  /** Files in which every id is an intent. */
  public static Corpus of(List<AvaFile> files) {
    return new Corpus(
        byPriority(files), Rewrites.synonymsOf(files), Rewrites.of(Map.of()), isEnglish(files));
  }

  /** All the files of a pack, of which only some hold intents. */
  public static Corpus ofPack(List<AvaFile> files) {
    Map<String, List<String>> wordsByPlaceholder = new TreeMap<>();
    PLACEHOLDERS.forEach(
        (ids, placeholder) -> wordsByPlaceholder.put(placeholder, phrasesOf(files, ids)));
    List<AvaFile> spoken = intentFiles(files);
    var corpus =
        new Corpus(
            byPriority(spoken),
            Rewrites.synonymsOf(spoken),
            Rewrites.of(wordsByPlaceholder),
            isEnglish(files));
    TERSE_SETTINGS.forEach(
        (setting, intent) -> {
          if (corpus.examplesByIntent.containsKey(intent)) {
            corpus.add(setting, intent);
          }
        });
    corpus.addCancellations(byPriority(spoken));
    // A command for the screen that found no target must not pass for a request.
    phrasesOf(files, "command\\.(tap|scroll)")
        .forEach(command -> corpus.add(command.replaceAll("\\{\\w+\\}", " "), IntentModel.REFUSE));
    return corpus;
  }

  private static List<String> phrasesOf(List<AvaFile> files, String idPattern) {
    return files.stream()
        .flatMap(file -> file.intents().stream())
        .filter(entry -> entry.id().matches(idPattern))
        .flatMap(entry -> entry.phrases().stream())
        .collect(toList());
  }

  /** A pack's files less those with a dot in an id, which list words for some other purpose. */
  public static List<AvaFile> intentFiles(List<AvaFile> pack) {
    return pack.stream()
        .filter(file -> file.intents().stream().noneMatch(intent -> intent.id().contains(".")))
        .collect(toList());
  }

  /** The files' intents, the highest priority first. */
  public static List<AvaFile.Intent> byPriority(List<AvaFile> files) {
    return files.stream()
        .flatMap(file -> file.intents().stream())
        .sorted(Comparator.comparingInt(AvaFile.Intent::priority).reversed())
        .collect(toList());
  }

  /** The intents less some of their phrases. One that has no phrase left is dropped. */
  public static List<AvaFile.Intent> without(
      List<AvaFile.Intent> intents, Predicate<String> unwanted) {
    List<AvaFile.Intent> kept = new ArrayList<>();
    for (AvaFile.Intent intent : intents) {
      List<String> phrases = intent.phrases().stream().filter(unwanted.negate()).collect(toList());
      if (!phrases.isEmpty()) {
        kept.add(
            new AvaFile.Intent(
                intent.id(), phrases, intent.tags(), intent.category(), intent.priority()));
      }
    }
    return kept;
  }

  /** Whether the sentence encoder can read them. */
  public static boolean isEnglish(List<AvaFile> files) {
    return files.stream().allMatch(file -> LocaleCodes.isEnglish(file.locale()));
  }

  private void add(String written, String intent) {
    String text = synonyms.apply(IntentModel.shortened(written));
    var example = new Example(text, placeholders.applyFolded(text), intent);
    if (!example.spelling.isEmpty()) {
      examplesByIntent.put(intent, example);
    }
  }

  /**
   * "Delete the alarm set for seven" holds a whole request to set one. So each key word of
   * cancelling is also learned in front of such a request, as a sign that it outweighs the rest.
   */
  private void addCancellations(List<AvaFile.Intent> intents) {
    List<Example> setting = List.copyOf(examplesByIntent.get("set_alarm"));
    List<String> keyWords =
        intents.stream()
            .filter(intent -> intent.id().equals(CANCEL_ALARM))
            .flatMap(intent -> intent.tags().stream())
            .filter(
                keyWord ->
                    setting.stream()
                        .noneMatch(example -> example.spelling.contains(Folding.fold(keyWord))))
            .collect(toList());
    for (int i = 0; i < Math.min(CANCELLATIONS, setting.size()) && !keyWords.isEmpty(); i++) {
      add(keyWords.get(i % keyWords.size()) + " " + setting.get(i).text, CANCEL_ALARM);
    }
  }

  List<String> intents() {
    return new ArrayList<>(examplesByIntent.keySet());
  }

  /** When there are too many, each intent keeps an even share from the start of its list. */
  List<Example> examples() {
    int share =
        examplesByIntent.size() <= MAX_EXAMPLES ? MAX_EXAMPLES : MAX_EXAMPLES / intents().size();
    return examplesByIntent.asMap().values().stream()
        .flatMap(examples -> examples.stream().limit(share))
        .collect(toList());
  }
}
