package org.sayso.wiki.answer.rank;

import java.util.Map;

/**
 * The features of a log-linear model, with what each adds to a sentence's log odds against there
 * being no answer. There are two sets of weights, for sentences with an embedding and without.
 * docs/wiki.md says how they were fitted.
 */
enum Feature {
  /** Always 1. */
  BIAS(-22.3, -7.8),
  /** The cosine between the question and the sentence. */
  COSINE(27.6, 0),
  /** The share of the question that the sentence, its heading and the title have. */
  TERMS(2.2, 6.2),
  /** The same with the sentence before, which often names what this one calls "it". */
  TERMS_NEARBY(4.8, 5.1),
  TERMS_IN_PASSAGE(2.2, 2.6),
  /** The share of the question's word bigrams that the sentence has. */
  BIGRAMS(1.3, 2.8),
  /** The share of the title that the question has. */
  TITLE(0.6, 2.2),
  /** A "when" without a time, a "who" without a name, and so on. */
  LACKS_ANSWER_TYPE(-1.3, -1.9),
  /** The passage lacks a name or number that the question has. */
  LACKS_NAME(-0.7, -1.2),
  /** The logarithm of the passage's number of sentences, which share its chance between them. */
  PASSAGE_LENGTH(-1.1, -0.5);

  private final double withEmbedding;
  private final double wordsOnly;

  Feature(double withEmbedding, double wordsOnly) {
    this.withEmbedding = withEmbedding;
    this.wordsOnly = wordsOnly;
  }

  static double logOdds(Map<Feature, Double> features) {
    boolean encoded = features.containsKey(COSINE);
    return features.entrySet().stream()
        .mapToDouble(
            feature ->
                feature.getValue()
                    * (encoded ? feature.getKey().withEmbedding : feature.getKey().wordsOnly))
        .sum();
  }
}
