package org.sayso.desktop.speech;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sayso.engine.speech.Expectation;

/** An expectation in the model's own words, and the way back from those to the engine's. */
final class SpokenGrammar {
  /** Vosk's word for any speech outside the grammar. */
  private static final String OTHER = "[unk]";

  private final Respelling respelling;
  private final Map<String, Optional<String>> spellings = new HashMap<>();
  private final Map<String, String> phrases = new TreeMap<>();
  private final Map<String, String> openers = new TreeMap<>();
  private final Map<String, String> fillers = new TreeMap<>();
  private final boolean dictating;

  SpokenGrammar(Expectation expectation, Respelling respelling) {
    this.respelling = respelling;
    dictating = expectation.dictating();
    new TreeSet<>(expectation.phrases()).forEach(phrase -> add(phrase, phrases));
    new TreeSet<>(expectation.openers()).forEach(opener -> add(opener, openers));
    if (!dictating) {
      new TreeSet<>(expectation.fillers()).forEach(filler -> add(filler, fillers));
    }
  }

  /** What comes before a word that can't be held opens free dictation. */
  private void add(String text, Map<String, String> into) {
    List<String> words = List.of(text.split(" ", -1));
    List<String> held =
        words.stream()
            .map(word -> spellings.computeIfAbsent(word, respelling::of))
            .takeWhile(Optional::isPresent)
            .map(Optional::get)
            .toList();
    if (!held.isEmpty()) {
      (held.size() == words.size() ? into : openers)
          .putIfAbsent(String.join(" ", held), String.join(" ", words.subList(0, held.size())));
    }
  }

  /** Vosk learns which word follows which from these, and allows any other order at a cost. */
  List<String> sentences() {
    List<String> sentences = new ArrayList<>(phrases.keySet());
    Stream.concat(openers.keySet().stream(), fillers.keySet().stream())
        .forEach(start -> sentences.add(start + " " + OTHER));
    sentences.add(OTHER);
    return sentences;
  }

  /** The phrases that end in one of these words, with the fillers that may come before them. */
  List<String> sentencesEndingIn(Set<String> lastWords) {
    List<String> sentences =
        phrases.keySet().stream()
            .filter(phrase -> lastWords.contains(phrase.substring(phrase.lastIndexOf(' ') + 1)))
            .toList();
    return sentences.isEmpty()
        ? sentences
        : Stream.concat(sentences.stream(), fillers.keySet().stream()).toList();
  }

  boolean isDictating() {
    return dictating;
  }

  /** The phrase that the reading is, with nothing round it but a filler on either side. */
  Optional<String> phrase(Reading reading) {
    int size = reading.words().size();
    for (int start : starts(reading)) {
      for (int end = size; end > start; end--) {
        String phrase = phrases.get(reading.text(start, end));
        if (phrase != null && (end == size || fillers.containsKey(reading.text(end, size)))) {
          return Optional.of(
              String.join(" ", reading.text(0, start), phrase, reading.text(end, size)).trim());
        }
      }
    }
    return Optional.empty();
  }

  /** The reading up to the end of its longest opener, if it goes on from there. */
  List<Reading.Word> opening(Reading reading) {
    for (int start : starts(reading)) {
      for (int end = reading.words().size() - 1; end > start; end--) {
        if (openers.containsKey(reading.text(start, end))) {
          return reading.words().subList(0, end);
        }
      }
    }
    return List.of();
  }

  /** Where a command may start: at once, or after a filler. */
  private List<Integer> starts(Reading reading) {
    return IntStream.range(0, reading.words().size())
        .filter(start -> start == 0 || fillers.containsKey(reading.text(0, start)))
        .boxed()
        .toList();
  }
}
