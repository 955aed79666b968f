package org.sayso.core.match;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Document frequencies of the words, labels and ids on one screen. A rare one says more. */
final class TermCounts {
  private final Map<String, Integer> ids = new HashMap<>();
  private final Map<String, Integer> idStems = new HashMap<>();
  private final Map<String, Integer> labels = new HashMap<>();
  private final Map<String, Integer> templates = new HashMap<>();
  private final Map<String, Integer> purposes = new HashMap<>();
  private final Map<String, Integer> stems = new HashMap<>();

  void add(NodeFeatures features) {
    count(ids, Stream.of(features.id));
    count(idStems, features.idLabel.stems.stream());
    // A container only repeats the title of something inside it.
    if (features.node.view().hasLabel() || !features.node.view().hint().isEmpty()) {
      count(labels, features.names.stream().map(name -> name.key));
      count(templates, features.names.stream().map(name -> name.template));
      count(purposes, features.names.stream().map(name -> name.purpose));
      count(stems, features.names.stream().flatMap(name -> name.stems.stream()));
    }
  }

  private static void count(Map<String, Integer> counts, Stream<String> ofOneNode) {
    ofOneNode.distinct().forEach(each -> counts.merge(each, 1, Integer::sum));
  }

  boolean hasOneId(String id) {
    return ids.getOrDefault(id, 1) == 1;
  }

  boolean hasOneLabel(ComparableLabel name) {
    return labels.getOrDefault(name.key, 1) == 1;
  }

  boolean hasLabel(ComparableLabel name) {
    return labels.containsKey(name.key);
  }

  boolean hasOneTemplate(ComparableLabel name) {
    return templates.getOrDefault(name.template, 1) == 1;
  }

  boolean hasOnePurpose(ComparableLabel name) {
    return purposes.getOrDefault(name.purpose, 1) == 1;
  }

  int labelsWith(String stem) {
    return stems.getOrDefault(stem, 1);
  }

  int idsWith(String stem) {
    return idStems.getOrDefault(stem, 1);
  }
}
