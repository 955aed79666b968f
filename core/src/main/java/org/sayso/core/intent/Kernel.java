package org.sayso.core.intent;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.sayso.core.math.Vectors;

/**
 * Kernel ridge regression, one intent against the rest. The kernel is an exponential of the cosine
 * similarity between a sentence and an example, by spelling or by meaning.
 */
enum Kernel {
  SPELLING(1, 0.3f, 0.22, 0.13, 0.02),
  MEANING(3, 0.05f, 0.22, 0.15, 0.04);

  /** The encoder does nearly all the work; spelling settles near ties and rare names. */
  private static final float SPELLING_SHARE = 0.04f;

  /** How fast the kernel falls as similarity does. */
  private final double sharpness;

  /** The L2 penalty. */
  private final float ridge;

  /** The score that an intent needs when no example shows what to refuse. */
  final double minScore;

  /** The score that it needs when examples do show it, and the lead over them that it needs. */
  final double minScoreWithRefusals;

  final double minLead;

  Kernel(
      double sharpness, float ridge, double minScore, double minScoreWithRefusals, double minLead) {
    this.minScoreWithRefusals = minScoreWithRefusals;
    this.sharpness = sharpness;
    this.ridge = ridge;
    this.minScore = minScore;
    this.minLead = minLead;
  }

  static float[] blend(float[] meaning, float[] spelling) {
    float[] similarity = new float[meaning.length];
    Vectors.addTimes(similarity, 1 - SPELLING_SHARE, meaning);
    Vectors.addTimes(similarity, SPELLING_SHARE, spelling);
    return similarity;
  }

  /** Solves for the dual coefficients: each example's weight for each intent. */
  float[][] fit(IntFunction<float[]> similarityOfExample, int[] labels, int intents) {
    float[][] matrix = new float[labels.length][];
    float[][] weights = new float[labels.length][intents];
    for (int example = 0; example < labels.length; example++) {
      matrix[example] =
          kernelValues(Arrays.copyOf(similarityOfExample.apply(example), example + 1));
      matrix[example][example] += ridge;
      weights[example][labels[example]] = 1;
    }
    Vectors.solve(matrix, weights);
    return weights;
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
