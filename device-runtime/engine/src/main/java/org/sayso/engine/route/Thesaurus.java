package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Stemmer;
import org.sayso.engine.language.Words;

/** Words and phrases that are listed under head words. All are compared by their stems. */
final class Thesaurus {
  private final SetMultimap<List<String>, String> heads = HashMultimap.create();
  private int longest;

  private Thesaurus() {}

  /** A head is one of its own synonyms. */
  static Thesaurus ofSynonyms(Map<String, List<String>> groups) {
    Thesaurus thesaurus = ofTopics(groups);
    groups.keySet().forEach(head -> thesaurus.add(head, head));
    return thesaurus;
  }

  static Thesaurus ofTopics(Map<String, List<String>> groups) {
    var thesaurus = new Thesaurus();
    groups.forEach((head, phrases) -> phrases.forEach(phrase -> thesaurus.add(phrase, head)));
    return thesaurus;
  }

  private void add(String phrase, String head) {
    List<String> stems = stems(phrase);
    heads.put(stems, stem(head));
    longest = Math.max(longest, stems.size());
  }

  static List<String> stems(String phrase) {
    return Words.of(phrase).folded().stream().map(Stemmer::root).collect(toList());
  }

  static String stem(String phrase) {
    return String.join(" ", stems(phrase));
  }

  /** For each word, the heads of all the phrases that it is part of. */
  List<Set<String>> headsOf(List<String> stems) {
    List<Set<String>> found = new ArrayList<>();
    stems.forEach(unused -> found.add(new HashSet<>()));
    for (int from = 0; from < stems.size(); from++) {
      for (int to = from + 1; to <= Math.min(stems.size(), from + longest); to++) {
        Set<String> listed = heads.get(stems.subList(from, to));
        found.subList(from, to).forEach(word -> word.addAll(listed));
      }
    }
    return found;
  }
}
