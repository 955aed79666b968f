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
import org.sayso.engine.language.Phrasebook;
import org.sayso.engine.language.Words;

/** A language's {@code routes.ava}: stop words, synonyms, and phrases such as "turn off". */
final class RouteVocabulary {
  /** The weight of a word such as "open" or "page", which is as often padding as part of a name. */
  static final double WEAK = 0.3;

  /**
   * A word in the forms that are compared.
   *
   * @param weight 0 for a stop word, {@link #WEAK}, or 1
   * @param meanings the groups of synonyms that it is in
   */
  record Word(String text, String stem, double weight, Set<String> meanings, boolean isNumber) {}

  private final Language language;
  private final Map<String, Phrasebook<Boolean>> lists = new HashMap<>();
  private final Set<String> stopWords;
  private final Set<String> weakStems = new HashSet<>();
  private final Map<String, Set<String>> meanings = new HashMap<>();

  RouteVocabulary(Language language) {
    this.language = language;
    lists.put("no", Phrasebook.of(language.phrases("command", "no")));
    // The grammar's own ways to say off count too, whatever the list for routes lacks.
    List<String> offs = aroundTheTarget("turn_off");
    offs.removeAll(aroundTheTarget("turn_on"));
    offs.addAll(phrases("off"));
    lists.put("off", Phrasebook.of(offs));
    stopWords = phrases("empty").stream().map(Folding::fold).collect(toSet());
    phrases("light").forEach(word -> weakStems.add(stem(word)));
    phrases("flip").forEach(word -> weakStems.add(stem(word)));
    language.synonyms("routes").forEach(this::addSynonyms);
  }

  private void addSynonyms(String head, List<String> others) {
    Stream.concat(Stream.of(head), others.stream())
        .forEach(word -> meanings.computeIfAbsent(stem(word), unused -> new HashSet<>()).add(head));
  }

  private static String stem(String written) {
    return Stemmer.root(Folding.fold(written));
  }

  private List<String> phrases(String list) {
    return language.phrases("route", list);
  }

  private List<String> aroundTheTarget(String command) {
    return language.phrases("command", command).stream()
        .flatMap(phrase -> Stream.of(phrase.split("\\{target\\}", -1)))
        .map(Folding::fold)
        .collect(toCollection(ArrayList::new));
  }

  /** Each phrase of the list that stands among the words, as a bit mask of them. */
  List<Long> spans(String list, List<Word> words) {
    return lists
        .computeIfAbsent(list, unused -> Phrasebook.of(phrases(list)))
        .findAll(words.stream().map(Word::text).collect(toList()))
        .stream()
        .map(span -> ((1L << span.length()) - 1) << span.from())
        .collect(toList());
  }

  /** All the words that are in a phrase of the list. */
  long mask(String list, List<Word> words) {
    return spans(list, words).stream().reduce(0L, (a, b) -> a | b);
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
    double weight = stopWords.contains(text) ? 0 : weakStems.contains(stem) ? WEAK : 1;
    return new Word(
        text, stem, weight, meanings.getOrDefault(stem, Set.of()), Numbers.isDigits(text));
  }
}
