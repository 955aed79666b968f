package org.sayso.benchmarks.fit;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded choices. */
public final class Dice {
  private final Random random;

  public Dice(long seed) {
    random = new Random(seed);
  }

  public Dice(String seed) {
    this(Hashing.murmur3_128().hashUnencodedChars(seed).asLong());
  }

  public boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** Both ends included. */
  public int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  public <T> T oneOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** One of the alternatives between bars. One that is written twice is twice as likely. */
  public String oneOf(String alternatives) {
    return oneOf(List.of(alternatives.split("\\|", -1)));
  }

  /** The first is the likeliest, and the last the least likely. */
  public <T> T earlyOf(List<T> options) {
    return options.get(Math.min(random.nextInt(options.size()), random.nextInt(options.size())));
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  public <T> void insert(T item, List<T> into) {
    into.add(between(0, into.size()), item);
  }
}
