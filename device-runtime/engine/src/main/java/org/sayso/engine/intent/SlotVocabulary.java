package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Span;

/**
 * A language's {@code units.ava}: the words that carry slot values, by ids such as {@code
 * unit.hour}.
 */
final class SlotVocabulary {
  /** With {@code stem}, its last word matches any word that starts with it. */
  private record Phrase(String id, List<String> words, boolean stem) {
    boolean isAt(List<String> sentence, int from) {
      int last = words.size() - 1;
      return from + last < sentence.size()
          && sentence.subList(from, from + last).equals(words.subList(0, last))
          && (stem
              ? sentence.get(from + last).startsWith(words.get(last))
              : sentence.get(from + last).equals(words.get(last)));
    }
  }

  private final List<Phrase> phrases = new ArrayList<>();
  private final Map<String, List<String>> tags = new HashMap<>();
  private final Numbers numbers;

  SlotVocabulary(List<AvaFile.Intent> entries, Numbers numbers) {
    this.numbers = numbers;

    for (AvaFile.Intent entry : entries) {
      tags.putIfAbsent(entry.id(), entry.tags());
      for (String phrase : entry.phrases()) {
        List<String> words =
            Token.of(phrase.replace("*", "")).stream().map(Token::folded).collect(toList());
        if (!words.isEmpty()) {
          phrases.add(new Phrase(entry.id(), words, phrase.endsWith("*")));
        }
      }
    }
  }

  /** A copy that knows more. Of two equally long phrases, the added one is found first. */
  SlotVocabulary with(List<AvaFile.Intent> entries) {
    var wider = new SlotVocabulary(entries, numbers);
    wider.phrases.addAll(phrases);
    wider.tags.putAll(tags);
    return wider;
  }

  /** The id of every phrase in the words, overlapping ones included, from left to right. */
  List<Span<String>> findIn(List<String> words) {
    List<Span<String>> found = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      char first = words.get(at).charAt(0);
      for (Phrase phrase : phrases) {
        if (phrase.words.get(0).charAt(0) == first && phrase.isAt(words, at)) {
          found.add(new Span<>(phrase.id, at, at + phrase.words.size()));
        }
      }
    }
    return found;
  }

  boolean isTagged(String id, String tag) {
    return tags.getOrDefault(id, List.of()).contains(tag);
  }

  Numbers numbers() {
    return numbers;
  }
}
