package org.sayso.engine.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;
import org.sayso.core.text.WordVectors;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Phrasebook;
import org.sayso.engine.language.Words;

/** Reads texts into {@link Word}s, by a language's {@code routes.ava}. */
final class RouteVocabulary {
  /** "10s" and "720p" are said as two words. */
  private static final Pattern NUMBER_EDGE =
      Pattern.compile("(?<=\\d)(?=\\p{L})|(?<=\\p{L})(?=\\d)");

  private final Language language;
  private final Supplier<WordVectors> vectors;
  private final Map<RouteWords, Phrasebook<Boolean>> lists = new EnumMap<>(RouteWords.class);
  private final Set<String> stopWords;
  private final Set<String> weakStems;
  private final Thesaurus synonyms;
  private final Thesaurus topics;
  private final SetMultimap<String, String> opposites = HashMultimap.create();
  private final Phrasebook<Boolean> refusals;
  private final Phrasebook<Boolean> toggles;
  private final Phrasebook<Boolean> turnOns;

  RouteVocabulary(Language language, Supplier<WordVectors> vectors) {
    this.vectors = vectors;
    this.language = language;
    for (RouteWords list : RouteWords.values()) {
      lists.put(list, Phrasebook.of(phrases(list)));
    }
    // The grammar's own ways to say off count too, whatever the list for routes lacks.
    List<String> offs = aroundTheTarget("turn_off");
    offs.removeAll(aroundTheTarget("turn_on"));
    offs.addAll(phrases(RouteWords.OFF));
    lists.put(RouteWords.OFF, Phrasebook.of(offs));
    refusals = Phrasebook.of(language.phrases("command", "no"));
    toggles = Phrasebook.of(aroundTheTarget("toggle"));
    turnOns = Phrasebook.of(aroundTheTarget("turn_on"));
    stopWords = phrases(RouteWords.EMPTY).stream().map(Folding::fold).collect(toSet());
    weakStems =
        Stream.concat(phrases(RouteWords.LIGHT).stream(), phrases(RouteWords.FLIP).stream())
            .map(Thesaurus::stem)
            .collect(toSet());
    synonyms = Thesaurus.ofSynonyms(language.synonyms("routes"));
    topics = Thesaurus.ofTopics(language.phrases("topic"));
    for (String pair : phrases(RouteWords.OPPOSITES)) {
      List<String> ends = Thesaurus.stems(pair);
      if (ends.size() == 2) {
        opposites.put(ends.get(0), ends.get(1));
        opposites.put(ends.get(1), ends.get(0));
      }
    }
  }

  private List<String> phrases(RouteWords list) {
    return language.phrases("route", list.name().toLowerCase(Locale.ROOT));
  }

  private List<String> aroundTheTarget(String command) {
    return language.phrases("command", command).stream()
        .flatMap(phrase -> Stream.of(phrase.split("\\{target\\}", -1)))
        .map(Folding::fold)
        .collect(toCollection(ArrayList::new));
  }

  WordVectors vectors() {
    return vectors.get();
  }

  /** Each phrase of the list that stands among the words, as a mask of them. */
  List<Long> spans(RouteWords list, List<Word> words) {
    return spans(requireNonNull(lists.get(list)), texts(words));
  }

  /** All the words that are in a phrase of the list. */
  long mask(RouteWords list, List<Word> words) {
    return Masks.union(spans(list, words));
  }

  /** The grammar's words for "no", such as "don't". */
  long refusals(List<Word> words) {
    return Masks.union(spans(refusals, texts(words)));
  }

  /** The grammar's words for turning a switch to whatever it is not. */
  long toggles(List<Word> words) {
    return Masks.union(spans(toggles, texts(words)));
  }

  /** The last word, if the grammar ends a command to turn on with it: "turn the sound on". */
  long endingOn(List<Word> words) {
    return Masks.union(spans(turnOns, texts(words)))
        & Long.highestOneBit(Masks.range(0, words.size()));
  }

  private static List<String> texts(List<Word> words) {
    return words.stream().map(Word::text).collect(toList());
  }

  private static List<Long> spans(Phrasebook<Boolean> list, List<String> texts) {
    return list.findAll(texts).stream()
        .map(span -> Masks.range(span.from(), span.to()))
        .collect(toList());
  }

  /** The meanings that are the opposite of one of the word's. */
  Set<String> oppositesOf(Word word) {
    return word.meanings().stream()
        .flatMap(meaning -> opposites.get(meaning).stream())
        .collect(toSet());
  }

  List<Word> read(String text) {
    return words(
        language.numbers().toDigits(Words.of(text).folded()).stream()
            .filter(word -> !Words.isSymbol(word))
            .flatMap(NUMBER_EDGE::splitAsStream)
            // Nobody says the minutes of "7:00".
            .filter(word -> !word.equals("00")));
  }

  List<Word> readId(String idName) {
    return words(language.terms().purposeOf(Folding.idWords(idName)).stream());
  }

  private List<Word> words(Stream<String> folded) {
    List<String> texts = folded.limit(Masks.MAX_WORDS).collect(toList());
    List<String> stems = texts.stream().map(Stemmer::root).collect(toList());
    List<Set<String>> meanings = synonyms.headsOf(stems);
    List<Set<String>> about = topics.headsOf(stems);
    long negations =
        Masks.union(spans(requireNonNull(lists.get(RouteWords.OFF)), texts))
            | Masks.union(spans(requireNonNull(lists.get(RouteWords.NONE)), texts));
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < texts.size(); at++) {
      String stem = stems.get(at);
      double weight =
          stopWords.contains(texts.get(at)) ? 0 : weakStems.contains(stem) ? Word.WEAK : 1;
      meanings.get(at).add(stem);
      words.add(
          new Word(
              texts.get(at),
              stem,
              weight,
              meanings.get(at),
              about.get(at),
              Masks.has(negations, at)));
    }
    return words;
  }
}
