package org.sayso.engine.route;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sayso.core.route.Control;
import org.sayso.core.text.WordVectors;

/** A command's words: what each weighs, and what kind of sentence they make. */
final class RouteQuery {
  /** Longer than any command. */
  static final int MAX_WORDS = 40;

  private static final int MIN_APP_NAME_LENGTH = 4;

  private final List<Word> words;
  private final RouteVocabulary vocabulary;
  private final LabelCache labels;
  private final Polarity polarity;
  private final double[] weights;
  private final float[] topic;
  private final LabelMatcher matcher;
  private final Map<RouteWords, Long> listed = new EnumMap<>(RouteWords.class);

  RouteQuery(String said, String packageName, RouteVocabulary vocabulary, LabelCache labels) {
    this.vocabulary = vocabulary;
    this.labels = labels;
    words = vocabulary.read(said);
    polarity = new Polarity(words, vocabulary);
    long weak = polarity.cues() | polarity.oldValue() | appName(packageName);
    weights =
        IntStream.range(0, words.size())
            .mapToDouble(
                at -> Math.min(words.get(at).weight(), Masks.has(weak, at) ? Word.WEAK : 1))
            .toArray();
    matcher = new LabelMatcher(words, weights, polarity.cues(), vocabulary, labels);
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

  /** "Toggle names" is for those who want them on, and for those who want them off. */
  boolean isAToggle(LabelMatch name) {
    return Masks.has(vocabulary.toggles(name.label()), 0);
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
    return matcher.match(label);
  }

  LabelMatcher matcher() {
    return matcher;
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
}
