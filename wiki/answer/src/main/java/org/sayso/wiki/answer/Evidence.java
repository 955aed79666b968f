package org.sayso.wiki.answer;

import java.util.Map;

/**
 * The signs that a sentence answers a question, and what each adds to its log odds against there
 * being no answer. There are two sets of weights, for sentences with a vector and without.
 * docs/wiki.md says how they were fitted.
 */
enum Evidence {
  /** Always 1. */
  BASE(-22.3, -7.8),
  /** The cosine between the question and the sentence. */
  MEANING(27.6, 0),
  /** The share of the question that the sentence, its heading and the title have. */
  WORDS(2.2, 6.2),
  /** The same with the sentence before, which often names what this one calls "it". */
  WORDS_NEARBY(4.8, 5.1),
  WORDS_IN_PASSAGE(2.2, 2.6),
  /** The share of the question's pairs of words that stand together in the sentence. */
  PAIRS(1.3, 2.8),
  /** The share of the title that the question has. */
  TITLE(0.6, 2.2),
  /** A "when" without a time, a "who" without a name, and so on. */
  NO_CLUE(-1.3, -1.9),
  /** The passage lacks a name or number that the question has. */
  NAME_MISSING(-0.7, -1.2),
  /** The logarithm of the passage's number of sentences, which share its chance between them. */
  CROWD(-1.1, -0.5);

  private final double withMeaning;
  private final double wordsOnly;

  Evidence(double withMeaning, double wordsOnly) {
    this.withMeaning = withMeaning;
    this.wordsOnly = wordsOnly;
  }

  static double logOdds(Map<Evidence, Double> signs) {
    boolean encoded = signs.containsKey(MEANING);
    return signs.entrySet().stream()
        .mapToDouble(
            sign ->
                sign.getValue() * (encoded ? sign.getKey().withMeaning : sign.getKey().wordsOnly))
        .sum();
  }
}
