package org.sayso.engine.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what would mean the opposite of some words, and differs from them in only one. */
public final class Opposites {
  /** Which of two opposites does no harm if it is taken by mistake. */
  public enum Safer {
    ORIGINAL,
    OPPOSITE,
    NEITHER
  }

  /** The words with one of them turned round. */
  public record Opposite(String words, Safer safer) {}

  private final Map<String, List<Opposite>> listed = new HashMap<>();
  private final List<String> prefixes;

  public Opposites(Language language) {
    prefixes = language.phrases("prefix", "reversing");
    for (Pack.Entry entry : language.pack().group("opposite")) {
      boolean ranked = entry.tags().contains("safer");
      for (String other : entry.phrases()) {
        add(entry.name(), new Opposite(other, ranked ? Safer.OPPOSITE : Safer.NEITHER));
        add(other, new Opposite(entry.name(), ranked ? Safer.ORIGINAL : Safer.NEITHER));
      }
    }
  }

  private void add(String word, Opposite opposite) {
    listed.computeIfAbsent(word, unused -> new ArrayList<>()).add(opposite);
  }

  /** Many are no words at all, such as "untap", so the caller keeps those that make sense. */
  public List<Opposite> of(List<String> words) {
    List<Opposite> all = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      for (Opposite opposite : ofWord(words.get(at))) {
        List<String> turned = new ArrayList<>(words);
        turned.set(at, opposite.words);
        all.add(new Opposite(String.join(" ", turned), opposite.safer));
      }
    }
    return all;
  }

  private List<Opposite> ofWord(String word) {
    List<Opposite> opposites = new ArrayList<>(listed.getOrDefault(word, List.of()));
    for (String prefix : prefixes) {
      opposites.add(
          new Opposite(
              word.startsWith(prefix) ? word.substring(prefix.length()) : prefix + word,
              Safer.NEITHER));
    }
    return opposites;
  }
}
