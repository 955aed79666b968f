package org.sayso.vectors;

import org.sayso.core.io.Bytes;
import org.sayso.core.text.WordVectors;

/** The built-in table. Unrelated texts have a cosine near 0.05, and paraphrases near 0.35. */
public final class EnglishVectors {
  private static final WordVectors TABLE =
      WordVectors.read(Bytes.ofResource(EnglishVectors.class, "english.vectors"));

  private EnglishVectors() {}

  /** Read on first use, and kept for the life of the process. */
  public static WordVectors get() {
    return TABLE;
  }
}
