package org.sayso.engine.route;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sayso.core.route.Control;

/** The words of one app's labels and ids and their vectors, each worked out once. */
final class LabelCache {
  /** Several large apps. Beyond that, all are read anew. */
  private static final int MAX_TEXTS = 20_000;

  private final RouteVocabulary vocabulary;
  private final AppMap map;
  private final Map<String, List<Word>> texts;
  private final Map<String, List<Word>> ids;
  private final Map<String, float[]> vectors;
  private final Set<String> subjects = new HashSet<>();
  private final Multiset<String> labelsByStem = HashMultiset.create();

  /**
   * Each tap makes a new map with much the same labels, so what {@code earlier} has read is kept.
   */
  LabelCache(RouteVocabulary vocabulary, AppMap map, @Nullable LabelCache earlier) {
    this.vocabulary = vocabulary;
    this.map = map;
    LabelCache kept = earlier != null && earlier.texts.size() < MAX_TEXTS ? earlier : null;
    texts = kept == null ? new HashMap<>() : kept.texts;
    ids = kept == null ? new HashMap<>() : kept.ids;
    vectors = kept == null ? new HashMap<>() : kept.vectors;
    map.outlines().stream()
        .flatMap(place -> place.controls().stream())
        .map(Control::label)
        .distinct()
        .forEach(label -> of(label).stream().map(Word::stem).distinct().forEach(labelsByStem::add));
    map.outlines().stream()
        .flatMap(place -> place.controls().stream())
        .filter(control -> control.kind() != Control.Kind.OPTION && !map.isContent(control))
        .map(this::nameOf)
        .forEach(
            name ->
                name.stream()
                    .skip(1)
                    .filter(word -> !word.isNumber())
                    .forEach(word -> subjects.addAll(word.meanings())));
  }

  boolean isFor(AppMap other) {
    return map == other;
  }

  /** Its label; or the words of its id, if it has no label or only shows its value. */
  List<Word> nameOf(Control control) {
    return control.label().isEmpty() || map.showsAValue(control)
        ? ofId(control.idName())
        : of(control.label());
  }

  List<Word> of(String text) {
    return texts.computeIfAbsent(text, vocabulary::read);
  }

  List<Word> ofId(String idName) {
    return ids.computeIfAbsent(idName, vocabulary::readId);
  }

  float[] vectorOf(Word word) {
    return vectors.computeIfAbsent(word.text(), vocabulary.vectors()::encode);
  }

  /**
   * Whether the app's own labels speak of it. Their first words don't count, since those are verbs,
   * nor do options and the names of people and files.
   */
  boolean isASubject(Word word) {
    return !word.isNumber() && !word.negates() && !Collections.disjoint(subjects, word.meanings());
  }

  /** How many of the app's labels have the word. */
  int uses(Word word) {
    return labelsByStem.count(word.stem());
  }
}
