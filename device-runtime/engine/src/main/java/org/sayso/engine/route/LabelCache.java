package org.sayso.engine.route;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.route.Control;
import org.sayso.engine.route.RouteVocabulary.Word;

/** The words of one app's labels and ids, each tokenised once. */
final class LabelCache {
  private final RouteVocabulary vocabulary;
  private final Map<String, List<Word>> texts = new HashMap<>();
  private final Map<String, List<Word>> ids = new HashMap<>();
  private final Set<String> stems = new HashSet<>();

  LabelCache(RouteVocabulary vocabulary, AppMap map) {
    this.vocabulary = vocabulary;
    map.outlines().forEach(place -> place.controls().forEach(this::nameOf));
  }

  /** Its label, or for an icon without one the words of its id. */
  List<Word> nameOf(Control control) {
    return control.label().isEmpty() ? ofId(control.idName()) : of(control.label());
  }

  List<Word> of(String text) {
    return texts.computeIfAbsent(
        text,
        unused -> {
          List<Word> words = vocabulary.read(text);
          words.forEach(word -> stems.add(word.stem()));
          return words;
        });
  }

  /** For a text that is not worth keeping. */
  List<Word> readOnce(String text) {
    return vocabulary.read(text);
  }

  List<Word> ofId(String idName) {
    return ids.computeIfAbsent(idName, vocabulary::readId);
  }

  /** Of every label that was read. */
  Set<String> stems() {
    return stems;
  }
}
