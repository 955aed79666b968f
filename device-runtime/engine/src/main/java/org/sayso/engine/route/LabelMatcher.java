package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.text.Stemmer;
import org.sayso.core.text.Typos;
import org.sayso.core.text.WordVectors;

/** Compares one command's words with labels: by spelling, synonyms, topics and word vectors. */
final class LabelMatcher {
  private static final int MIN_TYPO_LENGTH = 5;

  /** Shorter words turn up inside others by chance. */
  private static final int MIN_PART_LENGTH = 4;

  /** The words of the command that match one word of a label, in each way. */
  private record WordMatch(
      long spelling,
      long saying,
      long implying,
      boolean opposed,
      List<Double> nearness,
      double nearest) {}

  private final List<Word> words;
  private final double[] weights;
  private final long cues;
  private final LabelCache labels;
  private final List<float[]> vectors;
  private final List<Set<String>> opposites;
  private final Map<Word, WordMatch> wordMatches = new HashMap<>();
  private final IdentityHashMap<List<Word>, LabelMatch> labelMatches = new IdentityHashMap<>();

  /** {@code cues} are the words that only give a direction. */
  LabelMatcher(
      List<Word> words,
      double[] weights,
      long cues,
      RouteVocabulary vocabulary,
      LabelCache labels) {
    this.words = words;
    this.weights = weights;
    this.cues = cues;
    this.labels = labels;
    vectors =
        words.stream().map(word -> vocabulary.vectors().encode(word.text())).collect(toList());
    opposites = words.stream().map(vocabulary::oppositesOf).collect(toList());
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
        near += weight * match.nearest;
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
        spelling | (spelling == 0 ? synonyms : synonyms & ~cues),
        implying,
        opposed,
        nearness,
        IntStream.range(0, weights.length)
            .mapToDouble(at -> weights[at] * nearness.get(at))
            .max()
            .orElse(0));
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
