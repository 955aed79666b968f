package org.sayso.core.intent;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The cosine similarity of a sentence to each example, over IDF-weighted {@link NGrams} in an
 * inverted index.
 */
final class SpellingIndex {
  /** Each n-gram of each example, sorted: its hash in the high half, the example in the low. */
  private final long[] postings;

  private final float[] squaredIdfByCount;
  private final float[] norms;

  SpellingIndex(List<String> examples) {
    var all = LongStream.builder();
    for (int example = 0; example < examples.size(); example++) {
      for (int gram : NGrams.of(examples.get(example))) {
        all.add(firstPosting(gram) + example);
      }
    }
    postings = all.build().toArray();
    Arrays.sort(postings);
    squaredIdfByCount = new float[examples.size() + 1];
    for (int count = 0; count <= examples.size(); count++) {
      double weight = 1 + StrictMath.log((examples.size() + 1.0) / (count + 1));
      squaredIdfByCount[count] = (float) (weight * weight);
    }
    norms = new float[examples.size()];
    for (int from = 0; from < postings.length; ) {
      from += add((int) (postings[from] >> Integer.SIZE), from, norms);
    }
    for (int example = 0; example < norms.length; example++) {
      norms[example] = (float) Math.sqrt(norms[example]);
    }
  }

  /** The cosine with each example, from 0 to 1. */
  float[] similarity(String folded) {
    float[] similarity = new float[norms.length];
    double squares = 0;
    for (int gram : NGrams.of(folded)) {
      int found = Arrays.binarySearch(postings, firstPosting(gram));
      squares += squaredIdfByCount[add(gram, found < 0 ? -found - 1 : found, similarity)];
    }
    float length = (float) Math.sqrt(squares);
    for (int example = 0; example < similarity.length; example++) {
      if (similarity[example] > 0) {
        similarity[example] /= length * norms[example];
      }
    }
    return similarity;
  }

  /** Adds the n-gram's squared weight for each example that has it, and says how many do. */
  private int add(int gram, int from, float[] sums) {
    int to = from;
    while (to < postings.length && postings[to] >> Integer.SIZE == gram) {
      to++;
    }
    for (int at = from; at < to; at++) {
      sums[(int) postings[at]] += squaredIdfByCount[to - from];
    }
    return to - from;
  }

  private static long firstPosting(int gram) {
    return (long) gram << Integer.SIZE;
  }
}
