package org.sayso.benchmarks.updates;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded choices. */
final class Dice {
  private final Random random;

  Dice(String seed) {
    random = new Random(Hashing.murmur3_128().hashUnencodedChars(seed).asLong());
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** Both ends included. */
  int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  <T> T oneOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  <T> void insert(T item, List<T> into) {
    into.add(between(0, into.size()), item);
  }
}
