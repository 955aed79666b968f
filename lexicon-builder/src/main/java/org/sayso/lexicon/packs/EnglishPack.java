package org.sayso.lexicon.packs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Folding;

/** The built-in pack, which is what every other one is compared with. */
final class EnglishPack {
  private static final List<String> TOPICS =
      List.of("intents", "refusals", "screen-control", "replies", "risky-words");

  /** Two words may be a name or a loan; three English ones in a row are a sentence. */
  private static final int SENTENCE_WORDS = 3;

  private static final Map<String, List<String>> PHRASES = new LinkedHashMap<>();
  private static final Set<String> REQUESTS = new HashSet<>();
  private static final Set<String> VOCABULARY = new HashSet<>();

  static {
    for (String topic : TOPICS) {
      for (AvaFile.Intent intent : AvaFile.builtIn(topic).intents()) {
        PHRASES.computeIfAbsent(intent.id(), unused -> new ArrayList<>()).addAll(intent.phrases());
        for (String phrase : intent.phrases()) {
          if (PackSources.isClassified(intent.id())) {
            REQUESTS.add(Folding.fold(phrase));
          }
          VOCABULARY.addAll(wordsOf(phrase));
        }
      }
    }
  }

  private EnglishPack() {}

  static List<String> idsIn(String group) {
    return PHRASES.keySet().stream().filter(id -> id.startsWith(group + ".")).toList();
  }

  static List<String> phrasesOf(String id) {
    return PHRASES.getOrDefault(id, List.of());
  }

  /** Whether it is one of the English pack's requests, or made of nothing but its words. */
  static boolean reads(String phrase) {
    List<String> words = wordsOf(phrase);
    return phrase.chars().noneMatch(c -> c > 'z' && Character.isLetter(c))
        && (words.size() >= SENTENCE_WORDS
            ? VOCABULARY.containsAll(words)
            : words.size() > 1 && REQUESTS.contains(Folding.fold(phrase)));
  }

  static List<String> wordsOf(String phrase) {
    return Folding.words(PackCheck.SLOT.matcher(phrase).replaceAll(" ")).stream()
        .filter(word -> !Character.isDigit(word.charAt(0)))
        .toList();
  }
}
