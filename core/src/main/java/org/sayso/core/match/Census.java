package org.sayso.core.match;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How often each word, label and id occurs on one screen. The rarer, the more a match on it says.
 */
final class Census {
  private final Map<String, Integer> ids = new HashMap<>();
  private final Map<String, Integer> idStems = new HashMap<>();
  private final Map<String, Integer> labels = new HashMap<>();
  private final Map<String, Integer> templates = new HashMap<>();
  private final Map<String, Integer> purposes = new HashMap<>();
  private final Map<String, Integer> stems = new HashMap<>();

  void add(Profile profile) {
    count(ids, Stream.of(profile.id));
    count(idStems, profile.idWording.stems.stream());
    // A container only repeats the title of something inside it.
    if (profile.node.view().hasLabel() || !profile.node.view().hint().isEmpty()) {
      count(labels, profile.names.stream().map(name -> name.key));
      count(templates, profile.names.stream().map(name -> name.template));
      count(purposes, profile.names.stream().map(name -> name.purpose));
      count(stems, profile.names.stream().flatMap(name -> name.stems.stream()));
    }
  }

  private static void count(Map<String, Integer> counts, Stream<String> ofOneNode) {
    ofOneNode.distinct().forEach(each -> counts.merge(each, 1, Integer::sum));
  }

  boolean hasOneId(String id) {
    return ids.getOrDefault(id, 1) == 1;
  }

  boolean hasOneLabel(Wording name) {
    return labels.getOrDefault(name.key, 1) == 1;
  }

  boolean hasLabel(Wording name) {
    return labels.containsKey(name.key);
  }

  boolean hasOneTemplate(Wording name) {
    return templates.getOrDefault(name.template, 1) == 1;
  }

  boolean hasOnePurpose(Wording name) {
    return purposes.getOrDefault(name.purpose, 1) == 1;
  }

  int labelsWith(String stem) {
    return stems.getOrDefault(stem, 1);
  }

  int idsWith(String stem) {
    return idStems.getOrDefault(stem, 1);
  }
}
