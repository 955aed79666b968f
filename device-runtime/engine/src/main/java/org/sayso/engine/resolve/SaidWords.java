package org.sayso.engine.resolve;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Stemmer;
import org.sayso.engine.language.Icons;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;

/**
 * The words of a name, and which of them occur in other words. A set of them is a set of places.
 */
final class SaidWords {
  /** "Wi-Fi" is "wifi", and "log in" is "login". */
  private static final int MAX_RUN_TOGETHER = 3;

  /** An id may shorten a word to this, as in "fav". */
  private static final int MIN_ABBREVIATION = 3;

  /** A shorter word opens or ends an id's word by chance. */
  private static final int MIN_EMBEDDED = 4;

  /** Even "in" counts for something, as it tells "Zoom in" from "Zoom out". */
  private static final double MIN_WEIGHT = 0.3;

  private final Language language;
  private final List<String> words;
  private final List<String> sounds;
  private final List<String> roots;
  private final double[] weights;
  private final Map<String, BitSet> runs = new HashMap<>();
  private final Map<Icons.Icon, BitSet> icons = new LinkedHashMap<>();
  private final Map<String, BitSet> byWrittenWord = new HashMap<>();

  SaidWords(Language language, List<String> words) {
    this.language = language;
    this.words = words;
    sounds = words.stream().map(this::soundOf).collect(toList());
    roots = words.stream().map(Stemmer::root).collect(toList());
    weights =
        words.stream()
            .mapToDouble(word -> Math.max(MIN_WEIGHT, language.vectors().weight(word)))
            .toArray();
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= Math.min(words.size(), from + MAX_RUN_TOGETHER); to++) {
        List<String> run = words.subList(from, to);
        runs.computeIfAbsent(Sounds.key(run), unused -> new BitSet()).set(from, to);
        for (Icons.Icon icon : language.icons().called(run)) {
          icons.computeIfAbsent(icon, unused -> new BitSet()).set(from, to);
        }
      }
    }
  }

  private String soundOf(String word) {
    return Sounds.key(language.sounds().bySound(List.of(word)));
  }

  /** Those that are among the written words, by spelling, sound or stem. */
  BitSet in(List<String> written) {
    var found = new BitSet();
    for (int from = 0; from < written.size() && !words.isEmpty(); from++) {
      found.or(byWrittenWord.computeIfAbsent(written.get(from), this::alike));
      for (int to = from + 2; to <= Math.min(written.size(), from + MAX_RUN_TOGETHER); to++) {
        BitSet run = runs.get(Sounds.key(written.subList(from, to)));
        if (run != null) {
          found.or(run);
        }
      }
    }
    return found;
  }

  private BitSet alike(String written) {
    String sound = soundOf(written);
    String root = Stemmer.root(written);
    BitSet found = where(at -> Sounds.alike(sounds.get(at), sound) || roots.get(at).equals(root));
    found.or(runs.getOrDefault(written, found));
    return found;
  }

  /** Those that an id's words shorten or run into others, as "prev" and "sharebtn" do. */
  BitSet hintedAtBy(List<String> idWords) {
    return where(at -> idWords.stream().anyMatch(id -> hintsAt(id, words.get(at))));
  }

  private static boolean hintsAt(String id, String word) {
    return !Numbers.hasDigit(word)
        && ((word.length() >= MIN_EMBEDDED && (id.startsWith(word) || id.endsWith(word)))
            || (id.length() >= MIN_ABBREVIATION && word.startsWith(id)));
  }

  /** Those that are an everyday name of one of the icons. */
  BitSet naming(Set<Icons.Icon> shown) {
    var found = new BitSet();
    shown.stream().filter(icons::containsKey).forEach(icon -> found.or(icons.get(icon)));
    return found;
  }

  /** The icons that some of the words are a name of. */
  Set<Icons.Icon> icons() {
    return icons.keySet();
  }

  private BitSet where(IntPredicate test) {
    var found = new BitSet();
    for (int at = 0; at < words.size(); at++) {
      found.set(at, test.test(at));
    }
    return found;
  }

  /** From 0 to 1, with a rare word counting for more than a common one. */
  double shareOf(BitSet some) {
    return some.isEmpty()
        ? 0
        : some.stream().mapToDouble(at -> weights[at]).sum() / Arrays.stream(weights).sum();
  }

  boolean areAll(BitSet some) {
    return some.cardinality() == words.size();
  }

  List<String> without(BitSet some) {
    List<String> rest = new ArrayList<>();
    for (int at = some.nextClearBit(0); at < words.size(); at = some.nextClearBit(at + 1)) {
      rest.add(words.get(at));
    }
    return rest;
  }
}
