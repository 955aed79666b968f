package org.sayso.core.math;

import java.util.List;

/** The little linear algebra that Sayso needs, with the same result on every platform. */
public final class Vectors {
  private Vectors() {}

  public static void addTimes(float[] sum, float factor, float[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  public static float[] weightedSum(float[] factors, float[][] rows) {
    float[] sum = new float[rows[0].length];
    for (int row = 0; row < rows.length; row++) {
      addTimes(sum, factors[row], rows[row]);
    }
    return sum;
  }

  public static float[] minus(float[] vector, float[] other) {
    float[] difference = vector.clone();
    addTimes(difference, -1, other);
    return difference;
  }

  public static float[] mean(List<float[]> vectors) {
    float[] mean = new float[vectors.get(0).length];
    vectors.forEach(vector -> addTimes(mean, 1f / vectors.size(), vector));
    return mean;
  }

  /** The same direction; all zeros if it has none. */
  public static float[] ofLengthOne(float[] vector) {
    float length = (float) Math.sqrt(dot(vector, vector, vector.length));
    float[] direction = new float[vector.length];
    addTimes(direction, length == 0 ? 0 : 1 / length, vector);
    return direction;
  }

  /** The way from one point to another, of length 1. */
  public static float[] direction(float[] from, float[] to) {
    return ofLengthOne(minus(to, from));
  }

  public static float[][] transposed(List<float[]> rows) {
    float[][] columns = new float[rows.get(0).length][rows.size()];
    for (int row = 0; row < rows.size(); row++) {
      float[] values = rows.get(row);
      for (int column = 0; column < columns.length; column++) {
        columns[column][row] = values[column];
      }
    }
    return columns;
  }

  /** The largest magnitude, by which a row is quantised. Never 0, so that it can divide. */
  public static float largest(float[] vector) {
    float largest = Float.MIN_NORMAL;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }

  /** Keeps two sums, so that one addition needn't wait for the last. */
  public static double dot(float[] a, float[] b, int length) {
    double even = length % 2 == 0 ? 0 : a[length - 1] * b[length - 1];
    double odd = 0;
    for (int i = 1; i < length; i += 2) {
      even += a[i - 1] * b[i - 1];
      odd += a[i] * b[i];
    }
    return even + odd;
  }

  /**
   * Solves {@code matrix × x = rows} by Cholesky's method, for a positive definite matrix. Both
   * arguments are overwritten, {@code rows} with x.
   */
  public static void solve(float[][] matrix, float[][] rows) {
    for (int i = 0; i < matrix.length; i++) {
      float[] lower = matrix[i];
      for (int j = 0; j < i; j++) {
        lower[j] = (float) ((lower[j] - dot(lower, matrix[j], j)) / matrix[j][j]);
        addTimes(rows[i], -lower[j], rows[j]);
      }
      lower[i] = (float) Math.sqrt(lower[i] - dot(lower, lower, i));
      divide(rows[i], lower[i]);
    }
    for (int i = matrix.length - 1; i >= 0; i--) {
      divide(rows[i], matrix[i][i]);
      for (int j = 0; j < i; j++) {
        addTimes(rows[j], -matrix[i][j], rows[i]);
      }
    }
  }

  private static void divide(float[] vector, float divisor) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= divisor;
    }
  }
}
