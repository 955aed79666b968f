package org.sayso.engine.language;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sayso.core.ava.AvaFile;

/** The intents of a language's files, found by the part of their id before the first dot. */
final class Pack {
  /** An intent, and the part of its id after the first dot. */
  record Entry(String name, List<String> phrases, List<String> tags) {
    <E extends Enum<E>> E as(Class<E> type) {
      return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }
  }

  private final Map<String, List<Entry>> groups = new HashMap<>();
  private final Map<String, List<String>> synonyms = new LinkedHashMap<>();

  Pack(List<AvaFile> files) {
    for (AvaFile file : files) {
      synonyms.putAll(file.synonyms());
      for (AvaFile.Intent intent : file.intents()) {
        int dot = intent.id().indexOf('.');
        groups
            .computeIfAbsent(
                dot < 0 ? intent.id() : intent.id().substring(0, dot), unused -> new ArrayList<>())
            .add(new Entry(intent.id().substring(dot + 1), intent.phrases(), intent.tags()));
      }
    }
  }

  List<Entry> group(String name) {
    return groups.getOrDefault(name, List.of());
  }

  List<String> phrases(String group, String name) {
    return group(group).stream()
        .filter(entry -> entry.name.equals(name))
        .flatMap(entry -> entry.phrases.stream())
        .collect(toList());
  }

  Phrasebook<Boolean> wordList(String group, String name) {
    var list = new Phrasebook<Boolean>();
    list.add(phrases(group, name), true);
    return list;
  }

  Map<String, List<String>> synonyms() {
    return synonyms;
  }
}
