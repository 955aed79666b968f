package org.sayso.core.intent;

import static java.util.stream.Collectors.toList;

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

  static final MeaningIndex EMPTY = new MeaningIndex(new float[0], new float[0][]);

  static MeaningIndex of(List<float[]> vectors) {
    float[] centre = Vectors.mean(vectors);
    return new MeaningIndex(
        centre,
        Vectors.transposed(
            vectors.stream().map(vector -> Vectors.direction(centre, vector)).collect(toList())));
  }

  /** The cosine with each example, from -1 to 1. */
  float[] similarity(float[] vector) {
    return Vectors.weightedSum(Vectors.direction(centre, vector), examplesByDimension);
  }

  boolean isEmpty() {
    return centre.length == 0;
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
