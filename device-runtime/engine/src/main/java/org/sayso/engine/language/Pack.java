package org.sayso.engine.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.ava.AvaFile;

/**
 * The word lists of one language. The id {@code command.tap} is the entry "tap" of the group
 * "command".
 */
final class Pack {
  /**
   * Groups in which English stands in for a missing entry. It never does for describing, dictating
   * or counting, where its words would be mistaken for the language's own: "red" and "capital" in
   * Spanish, "to" in Polish.
   */
  private static final Set<String> FALLBACK_GROUPS =
      Set.of(
          "command",
          "direction",
          "filler",
          "reply",
          "symbol",
          "letter",
          "range_unit",
          "range_place",
          "range",
          "route",
          "phone");

  /** Entries to which English is always added, as ids are in English and apps often are. */
  private static final Pattern WITH_ENGLISH =
      Pattern.compile(
          "(icon|field)\\..*|word\\.(id_noise|hint_opener|password|agreement|negation)");

  /** Several entries may have one name. */
  record Entry(String name, List<String> phrases, List<String> tags) {
    Entry plus(Entry other) {
      return new Entry(name, concat(phrases, other.phrases), concat(tags, other.tags));
    }
  }

  private final Map<String, AvaFile> filesByTopic = new HashMap<>();
  private final Map<String, List<Entry>> groups = new HashMap<>();

  Pack(List<String> topics, Function<String, AvaFile> read) {
    for (String topic : topics) {
      for (AvaFile.Intent intent : filesByTopic.computeIfAbsent(topic, read).intents()) {
        String[] id = intent.id().split("\\.", 2);
        add(id[0], new Entry(id[id.length - 1], intent.phrases(), intent.tags()));
      }
    }
  }

  private void add(String group, Entry entry) {
    groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(entry);
  }

  private static List<String> concat(List<String> a, List<String> b) {
    return Stream.concat(a.stream(), b.stream()).collect(toList());
  }

  Pack fallingBackOn(Pack english) {
    for (String group : english.groups.keySet()) {
      Set<String> own = merged(group).keySet();
      for (Entry entry : english.group(group)) {
        if ((FALLBACK_GROUPS.contains(group) && !own.contains(entry.name))
            || WITH_ENGLISH.matcher(group + "." + entry.name).matches()) {
          add(group, entry);
        }
      }
    }
    return this;
  }

  AvaFile file(String topic) {
    return requireNonNull(filesByTopic.get(topic), topic);
  }

  List<Entry> group(String name) {
    return groups.getOrDefault(name, List.of());
  }

  /** A group, with the entries of one name joined. */
  Map<String, Entry> merged(String group) {
    Map<String, Entry> merged = new LinkedHashMap<>();
    group(group).forEach(entry -> merged.merge(entry.name, entry, Entry::plus));
    return merged;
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
    return Phrasebook.of(phrases(group, name));
  }
}
