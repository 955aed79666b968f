package org.sayso.engine.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Span;

/** A dictionary of phrases, looked up by longest match in a list of folded words. */
public final class Phrasebook<T> {
  private final Map<List<String>, T> meanings = new HashMap<>();
  private final Set<String> firstWords = new HashSet<>();
  private int longest;

  /** A plain list of phrases, which stand for nothing but themselves. */
  public static Phrasebook<Boolean> of(List<String> phrases) {
    var book = new Phrasebook<Boolean>();
    book.add(phrases, true);
    return book;
  }

  /** The first meaning given for a phrase stands. */
  void add(List<String> phrases, T meaning) {
    for (String phrase : phrases) {
      List<String> words = Words.of(phrase).folded();
      if (words.isEmpty()) {
        continue;
      }
      meanings.putIfAbsent(words, meaning);
      firstWords.add(words.get(0));
      longest = Math.max(longest, words.size());
    }
  }

  /** The longest phrase that starts at the word {@code from}. */
  public @Nullable Span<T> at(List<String> words, int from) {
    if (from >= words.size() || !firstWords.contains(words.get(from))) {
      return null;
    }
    for (int length = Math.min(longest, words.size() - from); length > 0; length--) {
      T meaning = meanings.get(words.subList(from, from + length));
      if (meaning != null) {
        return new Span<>(meaning, from, from + length);
      }
    }
    return null;
  }

  /** The phrases among the words, without overlaps: leftmost first, and there the longest. */
  public List<Span<T>> findAll(List<String> words) {
    List<Span<T>> found = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      Span<T> phrase = at(words, at);
      if (phrase != null) {
        found.add(phrase);
        at = phrase.to() - 1;
      }
    }
    return found;
  }

  /** The words, with each phrase that {@link #findAll} finds replaced. */
  List<String> replaceAll(List<String> words, Function<T, List<String>> replacement) {
    List<String> replaced = new ArrayList<>();
    int copied = 0;
    for (Span<T> phrase : findAll(words)) {
      replaced.addAll(words.subList(copied, phrase.from()));
      replaced.addAll(replacement.apply(phrase.value()));
      copied = phrase.to();
    }
    replaced.addAll(words.subList(copied, words.size()));
    return replaced;
  }

  /** What all of {@code words} stand for. */
  public @Nullable T get(List<String> words) {
    return meanings.get(words);
  }
}
