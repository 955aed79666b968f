package org.sayso.core.intent;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.sayso.core.math.Vectors;

/**
 * The cosine similarity of a sentence's embedding to each example's. Embeddings all point much the
 * same way, so they are mean-centred first.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record MeaningIndex(float[] centre, float[][] examplesByDimension) {

  static MeaningIndex of(List<float[]> vectors) {
    float[] centre = Vectors.mean(vectors);
    var index = new MeaningIndex(centre, new float[centre.length][vectors.size()]);
    for (int example = 0; example < vectors.size(); example++) {
      float[] direction = index.direction(vectors.get(example));
      for (int dimension = 0; dimension < centre.length; dimension++) {
        index.examplesByDimension[dimension][example] = direction[dimension];
      }
    }
    return index;
  }

  /** The cosine with each example, from -1 to 1. */
  float[] similarity(float[] vector) {
    return Vectors.weightedSum(direction(vector), examplesByDimension);
  }

  private float[] direction(float[] vector) {
    return Vectors.ofLengthOne(Vectors.minus(vector, centre));
  }

  void write(DataOutputStream out) throws IOException {
    out.writeShort(centre.length);
    for (float value : centre) {
      out.writeFloat(value);
    }
    ModelIo.writeTable(out, examplesByDimension);
  }

  static MeaningIndex read(DataInputStream in, int examples) throws IOException {
    float[] centre = new float[in.readUnsignedShort()];
    for (int dimension = 0; dimension < centre.length; dimension++) {
      centre[dimension] = in.readFloat();
    }
    return new MeaningIndex(centre, ModelIo.readTable(in, centre.length, examples));
  }
}
