package org.sayso.desktop.speech;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sayso.engine.speech.Expectation;

/** An expectation in the model's own words, and the way back from those to the engine's. */
final class SpokenGrammar {
  /** Vosk's word for any speech outside the grammar. */
  private static final String OTHER = "[unk]";

  private final Map<String, String> phrases = new TreeMap<>();
  private final Map<String, String> openers = new TreeMap<>();
  private final boolean dictating;

  SpokenGrammar(Expectation expectation, Respelling respelling) {
    dictating = expectation.dictating();
    Map<String, Optional<String>> spellings = new HashMap<>();
    Function<String, Optional<String>> spell =
        word -> spellings.computeIfAbsent(word, respelling::of);
    new TreeSet<>(expectation.phrases()).forEach(phrase -> add(phrase, phrases, spell));
    new TreeSet<>(expectation.openers()).forEach(opener -> add(opener, openers, spell));
  }

  /** What comes before a word that can't be held opens free dictation. */
  private void add(
      String text, Map<String, String> into, Function<String, Optional<String>> spell) {
    List<String> words = List.of(text.split(" ", -1));
    List<String> held =
        words.stream().map(spell).takeWhile(Optional::isPresent).map(Optional::get).toList();
    if (!held.isEmpty()) {
      (held.size() == words.size() ? into : openers)
          .putIfAbsent(String.join(" ", held), String.join(" ", words.subList(0, held.size())));
    }
  }

  List<String> sentences() {
    return Stream.of(
            phrases.keySet().stream(),
            openers.keySet().stream().map(opener -> opener + " " + OTHER),
            Stream.of(OTHER))
        .flatMap(Function.identity())
        .toList();
  }

  boolean isDictating() {
    return dictating;
  }

  /** The phrase that the reading is, from its first word to its last. */
  Optional<String> phrase(Reading reading) {
    return Optional.ofNullable(phrases.get(reading.text()));
  }

  /** The words of the longest opener that the reading starts with and goes on from. */
  List<Reading.Word> opener(Reading reading) {
    for (int length = reading.words().size() - 1; length > 0; length--) {
      List<Reading.Word> start = reading.words().subList(0, length);
      if (openers.containsKey(new Reading(start, 0).text())) {
        return start;
      }
    }
    return List.of();
  }
}
