package org.sayso.models;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.WordVectors.Row;

/**
 * Makes the rows of a table from an encoder's embedding of each piece, as Model2Vec does: they are
 * centred, and reduced to their principal components.
 */
final class Distiller {
  /**
   * Each component is divided by this power of its variance. Without it the first few, which tell
   * of a word's form, drown its meaning; at 0.5 the last ones add only noise.
   */
  private static final double WHITENING = 0.25;

  private final float[] centre;
  private final float[][] projection;

  /** Finds the components of these embeddings, which may be a sample. */
  Distiller(List<float[]> embeddings, int dimensions) {
    centre = Vectors.mean(embeddings);
    projection = projection(covariance(embeddings, centre), dimensions);
  }

  /** For the piece of this rank, from 0. By Zipf's law, the log of its rank is a piece's IDF. */
  Row row(float[] embedding, int rank, long pieces) {
    return new Row(
        Vectors.weightedSum(Vectors.minus(embedding, centre), projection),
        (float) (StrictMath.log(2.0 + rank) / StrictMath.log(1.0 + pieces)));
  }

  private static double[][] covariance(List<float[]> embeddings, float[] centre) {
    float[][] sums = new float[centre.length][centre.length];
    for (float[] embedding : embeddings) {
      float[] offset = Vectors.minus(embedding, centre);
      for (int i = 0; i < offset.length; i++) {
        Vectors.addTimes(sums[i], offset[i], offset);
      }
    }
    double[][] covariance = new double[centre.length][centre.length];
    for (int i = 0; i < centre.length; i++) {
      float[] sum = sums[i];
      Arrays.setAll(covariance[i], j -> sum[j] / embeddings.size());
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
