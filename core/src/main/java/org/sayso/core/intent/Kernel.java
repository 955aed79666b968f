package org.sayso.core.intent;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.sayso.core.math.Vectors;

/**
 * Kernel ridge regression, one intent against the rest. The kernel is an exponential of the cosine
 * similarity between a sentence and an example, by spelling blended with meaning.
 */
enum Kernel {
  SPELLING(1, 0, 1, 0.3f, new Calibration(0.22, 0.13, 0.02, 1)),

  /** The encoder does nearly all the work; spelling settles near ties and rare names. */
  ENCODER(0.04f, 0, 3, 0.05f, new Calibration(0.22, 0.15, 0.04, 1)),

  /** A mean of word vectors loses the order of the words, which spelling's pairs keep. */
  ENGLISH_VECTORS(0.25f, 0.3, 1.7, 0.05f, new Calibration(0.255, 0.15, 0.04, 0.72)),

  /** Most words of other languages are cut into short pieces, which say less than spelling. */
  MULTILINGUAL_VECTORS(0.75f, 0.03, 1, 0.2f, new Calibration(0.23, 0.13, 0.04, 0.88));

  /**
   * What the best intent needs to be accepted. Each kernel's are set so that all kernels refuse
   * about the same share of requests that have no intent.
   *
   * @param minScore when no example shows what to refuse
   * @param minScoreWithRefusals when examples do show it
   * @param minLead over those examples
   * @param confidence what a lead is multiplied by. Word vectors give a large one to any sentence
   *     on an intent's topic, and stray talk must be no likelier to pass for a sure request.
   */
  record Calibration(
      double minScore, double minScoreWithRefusals, double minLead, double confidence) {}

  /** The rest of the similarity is by meaning. */
  private final float spellingShare;

  /** How much the centroids of a {@link WordVectorIndex} weigh, against its plain dimensions. */
  final double stretch;

  /** How fast the kernel falls as similarity does. */
  private final double sharpness;

  /** The L2 penalty. */
  private final float ridge;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  final Calibration calibration;

  Kernel(
      float spellingShare, double stretch, double sharpness, float ridge, Calibration calibration) {
    this.spellingShare = spellingShare;
    this.stretch = stretch;
    this.sharpness = sharpness;
    this.ridge = ridge;
    this.calibration = calibration;
  }

  float[] blend(float[] meaning, float[] spelling) {
    float[] similarity = new float[meaning.length];
    Vectors.addTimes(similarity, 1 - spellingShare, meaning);
    Vectors.addTimes(similarity, spellingShare, spelling);
    return similarity;
  }

  /** Solves for the dual coefficients: each example's weight for each intent. */
  Fit fit(IntFunction<float[]> similarityOfExample, int[] labels, int intents) {
    float[][] matrix = new float[labels.length][];
    float[][] weights = new float[labels.length][intents];
    for (int example = 0; example < labels.length; example++) {
      matrix[example] =
          kernelValues(Arrays.copyOf(similarityOfExample.apply(example), example + 1));
      matrix[example][example] += ridge;
      weights[example][labels[example]] = 1;
    }
    Vectors.solve(matrix, weights);
    return new Fit(this, weights);
  }

  /** For each intent, about 1 if the sentence has it and about 0 if not. */
  float[] scores(float[] similarity, float[][] weights) {
    return Vectors.weightedSum(kernelValues(similarity), weights);
  }

  /** 0 for what is unrelated and 1 for what is the same. */
  private float[] kernelValues(float[] similarity) {
    double same = StrictMath.expm1(sharpness);
    float[] kernelValues = new float[similarity.length];
    for (int i = 0; i < similarity.length; i++) {
      kernelValues[i] = (float) (StrictMath.expm1(sharpness * similarity[i]) / same);
    }
    return kernelValues;
  }
}
