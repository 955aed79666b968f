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

/**
 * What can be said, respelled in the speech model's vocabulary and mapped back to the engine's
 * words.
 */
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

  /**
   * A phrase with a word that the model lacks becomes an opener: its known start, then dictation.
   */
  private void add(String text, Map<String, String> into) {
    List<String> words = List.of(text.split(" ", -1));
    List<String> known =
        words.stream()
            .map(word -> spellings.computeIfAbsent(word, respelling::of))
            .takeWhile(Optional::isPresent)
            .map(Optional::get)
            .toList();
    if (!known.isEmpty()) {
      (known.size() == words.size() ? into : openers)
          .putIfAbsent(String.join(" ", known), String.join(" ", words.subList(0, known.size())));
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

  /** The phrase that the hypothesis is, with nothing round it but a filler on either side. */
  Optional<String> phrase(Hypothesis hypothesis) {
    int size = hypothesis.words().size();
    for (int start : starts(hypothesis)) {
      for (int end = size; end > start; end--) {
        String phrase = phrases.get(hypothesis.text(start, end));
        if (phrase != null && (end == size || fillers.containsKey(hypothesis.text(end, size)))) {
          return Optional.of(
              String.join(" ", hypothesis.text(0, start), phrase, hypothesis.text(end, size))
                  .trim());
        }
      }
    }
    return Optional.empty();
  }

  /** The hypothesis up to the end of its longest opener, if it goes on from there. */
  List<Hypothesis.Word> opening(Hypothesis hypothesis) {
    for (int start : starts(hypothesis)) {
      for (int end = hypothesis.words().size() - 1; end > start; end--) {
        if (openers.containsKey(hypothesis.text(start, end))) {
          return hypothesis.words().subList(0, end);
        }
      }
    }
    return List.of();
  }

  /** Where a command may start: at once, or after a filler. */
  private List<Integer> starts(Hypothesis hypothesis) {
    return IntStream.range(0, hypothesis.words().size())
        .filter(start -> start == 0 || fillers.containsKey(hypothesis.text(0, start)))
        .boxed()
        .toList();
  }
}
