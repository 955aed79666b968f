package org.sayso.engine.route;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Stemmer;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Words;

/** What a language knows about the words of a route: their stems, their weight, their synonyms. */
final class Wording {
  /** A word such as "open" or "page", which is as often padding as part of a name. */
  static final double LIGHT = 0.3;

  /**
   * A word in the forms that are compared.
   *
   * @param meanings the groups of synonyms that it is in
   */
  record Word(String text, String stem, double weight, Set<String> meanings, boolean isNumber) {}

  private final Language language;
  private final Map<String, List<List<String>>> lists = new HashMap<>();
  private final List<List<String>> refusals;

  private final Set<String> empty;
  private final Set<String> light = new HashSet<>();
  private final Map<String, Set<String>> meanings = new HashMap<>();

  Wording(Language language) {
    this.language = language;
    refusals = folded(language.phrases("command", "no").stream());
    // The grammar's own ways to say off count too, whatever the list for routes lacks.
    List<List<String>> offs = aroundTheTarget("turn_off");
    offs.removeAll(aroundTheTarget("turn_on"));
    offs.addAll(folded(phrases("off").stream()));
    lists.put("off", offs);

    empty = phrases("empty").stream().map(Folding::fold).collect(toSet());
    Stream.of("light", "flip")
        .flatMap(list -> phrases(list).stream())
        .forEach(word -> light.add(Stemmer.root(Folding.fold(word))));
    language
        .synonyms("routes")
        .forEach(
            (head, others) ->
                Stream.concat(Stream.of(head), others.stream())
                    .forEach(
                        word ->
                            meanings
                                .computeIfAbsent(
                                    Stemmer.root(Folding.fold(word)), unused -> new HashSet<>())
                                .add(head)));
  }

  private List<String> phrases(String name) {
    return language.phrases("route", name);
  }

  private List<List<String>> aroundTheTarget(String command) {
    return folded(
        language.phrases("command", command).stream()
            .flatMap(phrase -> Stream.of(phrase.split("\\{target\\}", -1))));
  }

  private static List<List<String>> folded(Stream<String> phrases) {
    return phrases.map(phrase -> Words.of(phrase).folded()).collect(toCollection(ArrayList::new));
  }

  /** Each phrase of the list that stands among the words, as a mask of them. */
  List<Long> spans(String list, List<Word> words) {
    return spans(lists.computeIfAbsent(list, unused -> folded(phrases(list).stream())), words);
  }

  long mask(String list, List<Word> words) {
    return spans(list, words).stream().reduce(0L, (a, b) -> a | b);
  }

  /** The words that would answer a question with no, which every language has. */
  long refusals(List<Word> words) {
    return spans(refusals, words).stream().reduce(0L, (a, b) -> a | b);
  }

  private static List<Long> spans(List<List<String>> phrases, List<Word> words) {
    List<String> texts = words.stream().map(Word::text).collect(toList());
    List<Long> spans = new ArrayList<>();
    for (int at = 0; at < texts.size(); ) {
      int longest = 0;
      for (List<String> phrase : phrases) {
        if (texts.subList(at, Math.min(texts.size(), at + phrase.size())).equals(phrase)) {
          longest = Math.max(longest, phrase.size());
        }
      }
      if (longest > 0) {
        spans.add(((1L << longest) - 1) << at);
      }
      at += Math.max(1, longest);
    }
    return spans;
  }

  List<Word> read(String text) {
    return language.numbers().toDigits(Words.of(text).folded()).stream()
        .filter(word -> !Words.isSymbol(word))
        .map(this::word)
        .collect(toList());
  }

  List<Word> readId(String idName) {
    return language.terms().purposeOf(Folding.idWords(idName)).stream()
        .map(this::word)
        .collect(toList());
  }

  private Word word(String text) {
    String stem = Stemmer.root(text);
    return new Word(
        text,
        stem,
        empty.contains(text) ? 0 : light.contains(stem) ? LIGHT : 1,
        meanings.getOrDefault(stem, Set.of()),
        Numbers.isDigits(text));
  }
}
