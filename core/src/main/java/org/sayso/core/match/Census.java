package org.sayso.core.match;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How often each word, label and id occurs on one screen. The rarer, the more a match on it says.
 */
final class Census {
  private final Map<String, Integer> counts = new HashMap<>();

  void add(Profile profile) {
    count("id " + profile.id);
    profile.idWording.stems.forEach(stem -> count("idstem " + stem));
    // A container only repeats the title of something inside it.
    if (profile.node.view().hasLabel() || !profile.node.view().hint().isEmpty()) {
      profile.names.stream()
          .flatMap(
              name ->
                  Stream.concat(
                      Stream.of(
                          "key " + name.key,
                          "template " + name.template,
                          "purpose " + name.purpose),
                      name.stems.stream().map(stem -> "stem " + stem)))
          .distinct()
          .forEach(this::count);
    }
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }

  private int of(String what) {
    return Math.max(1, counts.getOrDefault(what, 0));
  }

  boolean hasOneId(String id) {
    return of("id " + id) == 1;
  }

  boolean hasOneLabel(Wording name) {
    return of("key " + name.key) == 1;
  }

  boolean hasLabel(Wording name) {
    return counts.containsKey("key " + name.key);
  }

  boolean hasOneTemplate(Wording name) {
    return of("template " + name.template) == 1;
  }

  boolean hasOnePurpose(Wording name) {
    return of("purpose " + name.purpose) == 1;
  }

  int labelsWith(String stem) {
    return of("stem " + stem);
  }

  int idsWith(String stem) {
    return of("idstem " + stem);
  }
}
