package org.sayso.engine.route;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.route.Control;
import org.sayso.core.text.Stemmer;
import org.sayso.core.text.Typos;
import org.sayso.core.text.WordVectors;

/** A command's words, to be matched against labels. */
final class RouteQuery {
  /** Longer than any command. */
  static final int MAX_WORDS = 40;

  private static final int MIN_TYPO_LENGTH = 5;
  private static final int MIN_APP_NAME_LENGTH = 4;
  private static final int MIN_PART_LENGTH = 4;

  /** The words of the command that match one word of a label, in each way. */
  private record WordMatch(
      long spelling, long saying, long implying, boolean opposed, List<Double> nearness) {}

  private final List<Word> words;
  private final RouteVocabulary vocabulary;
  private final LabelCache labels;
  private final Polarity polarity;
  private final double[] weights;
  private final List<float[]> vectors;
  private final float[] topic;
  private final List<Set<String>> opposites;
  private final Map<RouteWords, Long> listed = new EnumMap<>(RouteWords.class);

  private final Map<Word, WordMatch> wordMatches = new HashMap<>();
  private final IdentityHashMap<List<Word>, LabelMatch> labelMatches = new IdentityHashMap<>();

  RouteQuery(String said, String packageName, RouteVocabulary vocabulary, LabelCache labels) {
    this.vocabulary = vocabulary;
    this.labels = labels;
    words = vocabulary.read(said);
    polarity = new Polarity(words, vocabulary);
    vectors =
        words.stream().map(word -> vocabulary.vectors().encode(word.text())).collect(toList());
    opposites = words.stream().map(vocabulary::oppositesOf).collect(toList());
    long weak = polarity.cues() | polarity.oldValue() | appName(packageName);
    weights =
        IntStream.range(0, words.size())
            .mapToDouble(
                at -> Math.min(words.get(at).weight(), Masks.has(weak, at) ? Word.WEAK : 1))
            .toArray();
    topic = vocabulary.vectors().encode(String.join(" ", texts(mattering())));
  }

  /** The "notes" of "in the Notes app", and any word of the package's name. */
  private long appName(String packageName) {
    long afterAStopWord = Masks.of(words, word -> word.weight() == 0) << 1;
    return (afterAStopWord & wordsOf(RouteWords.APP) >>> 1)
        | Masks.of(
            words,
            word ->
                word.text().length() >= MIN_APP_NAME_LENGTH && packageName.contains(word.stem()));
  }

  List<Word> words() {
    return words;
  }

  Polarity polarity() {
    return polarity;
  }

  long wordsOf(RouteWords list) {
    return listed.computeIfAbsent(list, unused -> vocabulary.mask(list, words));
  }

  /** The first word that is no stop word. */
  long first() {
    return Long.lowestOneBit(Masks.of(words, word -> word.weight() > 0));
  }

  /** The words that commands are made with, in any app. */
  long verbs() {
    return wordsOf(RouteWords.VERB)
        | wordsOf(RouteWords.SET)
        | wordsOf(RouteWords.LOOK)
        | polarity.cues();
  }

  boolean opensWithAVerb() {
    return (verbs() & first()) != 0;
  }

  /** Talk mostly opens with its subject, such as "the" or "she", and a command with its verb. */
  boolean isImperative() {
    return opensWithAVerb() || (first() == 1 && wordsOf(RouteWords.TALK) == 0);
  }

  boolean soundsLikeTalk() {
    return !isImperative() && (verbs() == 0 || Masks.has(wordsOf(RouteWords.TALK), 0));
  }

  double weight(long mask) {
    double sum = 0;
    for (long rest = mask & Masks.range(0, weights.length); rest != 0; rest &= rest - 1) {
      sum += weights[Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /** The part of the command's weight that these words have. */
  double share(long mask) {
    return mask == 0 ? 0 : weight(mask) / Math.max(Word.WEAK, weight(-1));
  }

  /** The words that a route has to account for. */
  long mattering() {
    long mask = 0;
    for (int at = 0; at < weights.length; at++) {
      mask |= weights[at] > Word.WEAK ? 1L << at : 0;
    }
    return mask;
  }

  List<String> texts(long mask) {
    return Masks.positions(mask).mapToObj(at -> words.get(at).text()).collect(toList());
  }

  LabelMatch match(Control control) {
    return match(labels.nameOf(control));
  }

  LabelMatch match(String text) {
    return match(labels.of(text));
  }

  LabelMatch match(List<Word> label) {
    return labelMatches.computeIfAbsent(label, this::compare);
  }

  private LabelMatch compare(List<Word> label) {
    long spelled = 0;
    long said = 0;
    long implied = 0;
    long saying = 0;
    long implying = 0;
    double near = 0;
    double all = 0;
    boolean opposed = false;
    for (int at = 0; at < label.size(); at++) {
      double weight = LabelMatch.weightAt(label, at);
      if (weight == 0) {
        continue;
      }
      WordMatch match = match(label.get(at));
      long compounds = compoundsWith(label, at) | unitOfOne(label, at);
      all += weight;
      spelled |= (match.spelling | compounds) != 0 ? 1L << at : 0;
      if ((match.saying | compounds) != 0) {
        said |= 1L << at;
      } else if (match.opposed) {
        opposed = true;
      } else if (match.implying != 0) {
        implied |= 1L << at;
        implying |= match.implying;
      } else {
        near +=
            weight
                * IntStream.range(0, weights.length)
                    .mapToDouble(word -> weights[word] * match.nearness.get(word))
                    .max()
                    .orElse(0);
      }
      saying |= match.saying | compounds;
    }
    return new LabelMatch(
        label,
        spelled,
        said,
        implied,
        all == 0 ? 0 : near / all,
        saying,
        implying & ~saying,
        opposed);
  }

  /** The words that say this word of a label. */
  long saying(Word part) {
    return match(part).saying;
  }

  private WordMatch match(Word part) {
    return wordMatches.computeIfAbsent(part, this::compare);
  }

  private WordMatch compare(Word part) {
    long spelling = 0;
    long synonyms = 0;
    long implying = 0;
    boolean opposed = false;
    List<Double> nearness = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      Word word = words.get(at);
      boolean isOpposite = !Collections.disjoint(opposites.get(at), part.meanings());
      opposed |= isOpposite;
      nearness.add(isOpposite ? 0 : nearness(at, part));
      if (word.stem().equals(part.stem())
          || isOrOwns(word.text(), part.text())
          || isMisspelt(word, part)) {
        spelling |= 1L << at;
      } else if (at > 0 && isJoined(words.get(at - 1), word, part)) {
        spelling |= 3L << (at - 1);
      } else if (!Collections.disjoint(word.meanings(), part.meanings())) {
        synonyms |= 1L << at;
      } else if (word.topics().contains(part.stem())
          || (word.negates() && part.negates())
          || isPartOf(word, part)
          || isPartOf(part, word)) {
        implying |= 1L << at;
      }
    }
    // All words of a listed phrase share its meaning, but "not" doesn't say the "disturb" beside
    // it.
    return new WordMatch(
        spelling,
        spelling | (spelling == 0 ? synonyms : synonyms & ~polarity.cues()),
        implying,
        opposed,
        nearness);
  }

  /** A word that the app has is never taken for a typo. */
  private boolean isMisspelt(Word word, Word part) {
    return Typos.withinOneEdit(word.text(), part.text(), MIN_TYPO_LENGTH) && labels.uses(word) == 0;
  }

  /** "Save" and "autosave", "block" and "blocker". */
  private static boolean isPartOf(Word shorter, Word longer) {
    return shorter.weight() > 0
        && shorter.text().length() >= MIN_PART_LENGTH
        && longer.text().length() > shorter.text().length()
        && (longer.stem().startsWith(shorter.stem()) || longer.stem().endsWith(shorter.stem()));
  }

  /** The cosine is squared, so that the faint likeness of any two words counts for little. */
  private double nearness(int at, Word part) {
    if (weights[at] == 0 || words.get(at).isNumber() || part.isNumber()) {
      return 0;
    }
    double cosine = Math.max(0, WordVectors.cosine(vectors.get(at), labels.vectorOf(part)));
    return cosine * cosine;
  }

  /**
   * How near a word of the command comes to an unsaid word of the label, from 0 to 1. Opposites
   * don't.
   */
  double nearness(int at, LabelMatch match) {
    double nearest = 0;
    for (int index = 0; index < match.label().size(); index++) {
      Word part = match.label().get(index);
      if (part.weight() > 0 && !Masks.has(match.said(), index)) {
        nearest = Math.max(nearest, match(part).nearness.get(at));
      }
    }
    return nearest;
  }

  /** The cosine of what the command is about and what the labels together are. */
  double likeness(List<LabelMatch> matches) {
    return WordVectors.cosine(
        topic,
        vocabulary
            .vectors()
            .encode(
                matches.stream()
                    .flatMap(match -> match.label().stream())
                    .filter(part -> part.weight() > 0)
                    .map(Word::text)
                    .collect(joining(" "))));
  }

  /** 1 for a word that one of the app's labels has, and less the more of them do. */
  double rarity(int at) {
    return 1 / Math.sqrt(Math.max(1, labels.uses(words.get(at))));
  }

  /** The words for what the app is about: the "folders" of "sort the folders by size". */
  long subjects() {
    return Masks.of(words, labels::isASubject);
  }

  boolean isInTheApp(int at) {
    return labels.uses(words.get(at)) > 0;
  }

  /** The words that join this word of the label to its neighbour: "fontsize" for "Font size". */
  private long compoundsWith(List<Word> label, int part) {
    return Masks.of(
        words,
        word ->
            (part > 0 && isJoined(label.get(part - 1), label.get(part), word))
                || (part + 1 < label.size()
                    && isJoined(label.get(part), label.get(part + 1), word)));
  }

  /** "An hour" and "every hour" say all of "1 hour". */
  private long unitOfOne(List<Word> label, int part) {
    boolean isOne = label.get(part).text().equals("1") && part + 1 < label.size();
    return isOne && words.stream().noneMatch(Word::isNumber) ? saying(label.get(part + 1)) : 0;
  }

  private static boolean isJoined(Word first, Word second, Word whole) {
    return whole.text().length() > first.text().length()
        && whole.text().startsWith(first.text())
        && !whole.isNumber()
        && whole.stem().equals(Stemmer.root(first.text() + second.text()));
  }

  /** Whether a word of the name was only nearly said: Maria is not Mario, nor Jan Jane. */
  boolean onlyResembles(LabelMatch name) {
    return Masks.positions(name.said())
        .mapToObj(name.label()::get)
        .anyMatch(part -> words.stream().noneMatch(word -> isOrOwns(word.text(), part.text())));
  }

  /** Folding makes "anns" of "Ann's", and the stemmer leaves a word as short as "ads" alone. */
  private static boolean isOrOwns(String word, String name) {
    return word.equals(name)
        || (name.length() > 1
            && word.length() == name.length() + 1
            && word.startsWith(name)
            && word.endsWith("s"));
  }
}
