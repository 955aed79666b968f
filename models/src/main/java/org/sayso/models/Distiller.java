package org.sayso.models;

import java.util.Arrays;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.WordVectors;
import org.sayso.core.text.WordVectors.Row;

/**
 * Makes a table of word vectors from an encoder's embedding of each piece, as Model2Vec does: they
 * are centred, and reduced to their principal components.
 */
final class Distiller {
  /**
   * Each component is divided by this power of its variance. Without it the first few, which tell
   * of a word's form, drown its meaning; at 0.5 the last ones add only noise.
   */
  private static final double WHITENING = 0.25;

  private Distiller() {}

  static WordVectors distil(SortedMap<String, Row> embedded, int dimensions) {
    float[] centre = Vectors.mean(embedded.values().stream().map(Row::vector).toList());
    float[][] projection = projection(covariance(embedded.values(), centre), dimensions);
    SortedMap<String, Row> reduced = new TreeMap<>();
    embedded.forEach(
        (piece, row) -> {
          float[] vector = Vectors.weightedSum(Vectors.minus(row.vector(), centre), projection);
          reduced.put(piece, new Row(vector, row.weight()));
        });
    return WordVectors.ofPieces(reduced);
  }

  private static double[][] covariance(Collection<Row> rows, float[] centre) {
    float[][] sums = new float[centre.length][centre.length];
    for (Row row : rows) {
      float[] offset = Vectors.minus(row.vector(), centre);
      for (int i = 0; i < offset.length; i++) {
        Vectors.addTimes(sums[i], offset[i], offset);
      }
    }
    double[][] covariance = new double[centre.length][centre.length];
    for (int i = 0; i < centre.length; i++) {
      float[] sum = sums[i];
      Arrays.setAll(covariance[i], j -> sum[j] / rows.size());
    }
    return covariance;
  }

  /** A column for each principal component, the largest first. */
  private static float[][] projection(double[][] covariance, int dimensions) {
    var components = new EigenDecomposition(new Array2DRowRealMatrix(covariance, false));
    float[][] projection = new float[covariance.length][dimensions];
    for (int column = 0; column < dimensions; column++) {
      double scale = StrictMath.pow(components.getRealEigenvalue(column), -WHITENING);
      double[] axis = components.getEigenvector(column).toArray();
      for (int i = 0; i < axis.length; i++) {
        projection[i][column] = (float) (scale * axis[i]);
      }
    }
    return projection;
  }
}
