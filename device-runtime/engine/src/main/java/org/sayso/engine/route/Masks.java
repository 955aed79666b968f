package org.sayso.engine.route;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sets of a text's words, as the bits of a {@code long}. The first word is the lowest bit. */
final class Masks {
  /** More than any command or label has. */
  static final int MAX_WORDS = Long.SIZE - 2;

  private Masks() {}

  static boolean has(long mask, int at) {
    return (mask >>> at & 1) != 0;
  }

  /** From the word {@code from} up to, and without, the word {@code to}. */
  static long range(int from, int to) {
    return (1L << to) - (1L << from);
  }

  static long of(List<Word> words, Predicate<Word> test) {
    long mask = 0;
    for (int at = 0; at < words.size(); at++) {
      mask |= test.test(words.get(at)) ? 1L << at : 0;
    }
    return mask;
  }

  static long union(List<Long> masks) {
    return masks.stream().reduce(0L, (a, b) -> a | b);
  }

  static boolean isWithin(long part, long whole) {
    return (part & ~whole) == 0;
  }

  /** The words that come after all of the mask's. */
  static long after(long mask) {
    return -(Long.highestOneBit(mask) << 1);
  }

  /** The words that come before all of the mask's; all words, if it is empty. */
  static long before(long mask) {
    return Long.lowestOneBit(mask) - 1;
  }

  static IntStream positions(long mask) {
    return BitSet.valueOf(new long[] {mask}).stream();
  }
}
