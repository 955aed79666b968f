package org.sayso.engine.language;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;

/** The intents of a language's files, found by the part of their id before the first dot. */
final class Pack {
  /**
   * Where English fills a gap. It never fills in for describing, dictating or counting, where its
   * words would be mistaken for the language's own: "red" and "capital" in Spanish, "to" in Polish.
   */
  private static final Set<String> FILLED_GROUPS =
      Set.of("command", "direction", "filler", "reply", "symbol", "letter", "route", "phone");

  /** English stands beside these, as ids are in English and apps often are. */
  private static final Set<String> SHARED_GROUPS = Set.of("icon", "label");

  /** The same for some lists of the group {@code word}. */
  private static final Set<String> WORDS_OF_APPS =
      Set.of("id_noise", "hint_opener", "password", "agreement", "negation");

  /** An intent, and the part of its id after the first dot. */
  record Entry(String name, List<String> phrases, List<String> tags) {}

  private final Map<String, List<Entry>> groups = new HashMap<>();
  private final Map<String, AvaFile> filesByTopic = new HashMap<>();

  Pack(List<String> topics, Function<String, Optional<AvaFile>> files) {
    for (String topic : topics) {
      AvaFile file = files.apply(topic).orElse(null);
      if (file == null) {
        continue;
      }
      filesByTopic.put(topic, file);
      for (AvaFile.Intent intent : file.intents()) {
        int dot = intent.id().indexOf('.');
        entries(dot < 0 ? intent.id() : intent.id().substring(0, dot))
            .add(new Entry(intent.id().substring(dot + 1), intent.phrases(), intent.tags()));
      }
    }
  }

  private List<Entry> entries(String group) {
    return groups.computeIfAbsent(group, unused -> new ArrayList<>());
  }

  /** A group with the entries of one name made one. */
  Map<String, Entry> merged(String group) {
    Map<String, Entry> merged = new LinkedHashMap<>();
    for (Entry entry : group(group)) {
      merged.merge(
          entry.name,
          entry,
          (a, b) -> new Entry(a.name, both(a.phrases, b.phrases), both(a.tags, b.tags)));
    }
    return merged;
  }

  private static List<String> both(List<String> a, List<String> b) {
    return Stream.concat(a.stream(), b.stream()).collect(toList());
  }

  Pack fallingBackOn(Pack english) {
    for (String group : FILLED_GROUPS) {
      Set<String> own = merged(group).keySet();
      english.group(group).stream()
          .filter(entry -> !own.contains(entry.name))
          .forEach(entries(group)::add);
    }
    SHARED_GROUPS.forEach(group -> entries(group).addAll(english.group(group)));
    english.group("word").stream()
        .filter(word -> WORDS_OF_APPS.contains(word.name))
        .forEach(entries("word")::add);
    return this;
  }

  List<Entry> group(String name) {
    return groups.getOrDefault(name, List.of());
  }

  /** The entries that name a constant. A newer pack may have others, which are left out. */
  <E extends Enum<E>> Map<E, Entry> group(String name, Class<E> type) {
    Map<String, Entry> listed = merged(name);
    Map<E, Entry> known = new EnumMap<>(type);
    for (E constant : EnumSet.allOf(type)) {
      Entry entry = listed.get(constant.name().toLowerCase(Locale.ROOT));
      if (entry != null) {
        known.put(constant, entry);
      }
    }
    return known;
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

  Map<String, List<String>> synonyms(String topic) {
    AvaFile file = filesByTopic.get(topic);
    return file == null ? Map.of() : file.synonyms();
  }

  Map<String, List<String>> phrasesById(String topic) {
    AvaFile file = filesByTopic.get(topic);
    return file == null ? Map.of() : file.phrasesById();
  }
}
