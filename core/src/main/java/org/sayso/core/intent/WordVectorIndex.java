package org.sayso.core.intent;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Floats;
import java.util.List;
import org.sayso.core.math.Vectors;
import org.sayso.core.text.WordVectors;

/**
 * The cosine similarity of a sentence to each example, by mean-centred word vectors. Most of a mean
 * of words tells nothing of the intent, so the directions of the intents' centroids are stretched.
 *
 * <p>It is made anew from the examples and never stored, as two builds' tables agree in their
 * cosines but not in their axes.
 */
final class WordVectorIndex {
  /** "What", "my" and "off" tell more of an intent than their commonness suggests. */
  private static final double WEIGHT_POWER = 0.5;

  private final WordVectors table;
  private final float[] centre;
  private final float[][] centroidsByDimension;
  private final float scale;
  private final float[][] examplesByDimension;

  WordVectorIndex(WordVectors table, List<String> examples, int[] labels, double stretch) {
    this.table = table;
    List<float[]> vectors = examples.stream().map(this::encode).collect(toList());
    centre = Vectors.mean(vectors);
    List<float[]> directions =
        vectors.stream().map(vector -> Vectors.direction(centre, vector)).collect(toList());
    List<float[]> centroids = centroids(directions, labels);
    double squares = centroids.stream().mapToDouble(one -> Vectors.dot(one, one, one.length)).sum();
    scale = squares == 0 ? 0 : (float) Math.sqrt(stretch * centre.length / squares);
    centroidsByDimension = Vectors.transposed(centroids);
    examplesByDimension =
        Vectors.transposed(directions.stream().map(this::stretched).collect(toList()));
  }

  private float[] encode(String folded) {
    return table.encode(NGrams.withNumbersAlike(folded), WEIGHT_POWER);
  }

  private static List<float[]> centroids(List<float[]> directions, int[] labels) {
    ListMultimap<Integer, float[]> byIntent = MultimapBuilder.treeKeys().arrayListValues().build();
    for (int example = 0; example < labels.length; example++) {
      byIntent.put(labels[example], directions.get(example));
    }
    return Multimaps.asMap(byIntent).values().stream().map(Vectors::mean).collect(toList());
  }

  /** The cosine with each example, from -1 to 1. */
  float[] similarity(String text) {
    float[] direction = Vectors.direction(centre, encode(text));
    return Vectors.weightedSum(stretched(direction), examplesByDimension);
  }

  /** With one more dimension for each intent: how far it reaches along that intent's centroid. */
  private float[] stretched(float[] direction) {
    float[] along = new float[centroidsByDimension[0].length];
    Vectors.addTimes(along, scale, Vectors.weightedSum(direction, centroidsByDimension));
    return Vectors.ofLengthOne(Floats.concat(direction, along));
  }
}
