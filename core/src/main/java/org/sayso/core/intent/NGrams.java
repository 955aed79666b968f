package org.sayso.core.intent;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.sayso.core.text.Folding;

/**
 * The hashed features by which sentences are compared: character n-grams, words and word bigrams.
 */
final class NGrams {
  /** Runs are measured in half letters, as one Han character says more than two Latin ones. */
  private static final int LETTER = 2;

  private static final int SYLLABLE = 4;
  private static final int IDEOGRAPH = 5;
  private static final int SHORTEST_RUN = 2 * LETTER;
  private static final int LONGEST_RUN = 4 * LETTER;

  /** A pair is made of this much of each word, so that inflected forms give the same pair. */
  private static final int STEM_LETTERS = 4;

  /** A unit's placeholder is one character, but says as much as a whole word with all its runs. */
  private static final int UNIT_COPIES = 12;

  private NGrams() {}

  /** The distinct features of folded text, as hashes. Any number reads as 0. */
  static int[] of(String folded) {
    var grams = IntStream.builder();
    String stemBefore = "";
    for (String written : withoutOptionalSpaces(folded).split(" ", -1)) {
      String word = withNumbersAlike(written);
      if (!word.isEmpty()) {
        String stem = word.substring(0, Math.min(word.length(), STEM_LETTERS));
        addRuns(" " + word + " ", grams);
        int copies = Rewrites.UNIT_PLACEHOLDERS.contains(word) ? UNIT_COPIES : 1;
        for (int copy = 0; copy < copies; copy++) {
          grams.add(mix(hash("=" + word), (char) copy));
        }
        if (!stemBefore.isEmpty()) {
          grams.add(hash(stemBefore + "+" + stem));
        }
        stemBefore = stem;
      }
    }
    return distinct(grams.build().toArray());
  }

  /** A number's value tells nothing of the intent. */
  static String withNumbersAlike(String folded) {
    return CharMatcher.inRange('0', '9').collapseFrom(folded, '0');
  }

  /** In Thai, Khmer or Japanese, one recogniser puts spaces where another puts none. */
  private static String withoutOptionalSpaces(String folded) {
    var joined = new StringBuilder(folded.length());
    for (int at = 0; at < folded.length(); at++) {
      boolean optional =
          folded.charAt(at) == ' '
              && at > 0
              && at + 1 < folded.length()
              && Folding.isUnspaced(folded.charAt(at - 1))
              && Folding.isUnspaced(folded.charAt(at + 1));
      if (!optional) {
        joined.append(folded.charAt(at));
      }
    }
    return joined.toString();
  }

  private static void addRuns(String padded, IntStream.Builder grams) {
    for (int from = 0; from < padded.length(); from++) {
      int length = 0;
      int hash = 0;
      for (int at = from; at < padded.length(); at++) {
        length += length(padded.charAt(at));
        // Two ideographs are the commonest kind of word, so they are let past the limit.
        if (length > LONGEST_RUN && at > from + 1) {
          break;
        }
        hash = mix(hash, padded.charAt(at));
        if (length >= SHORTEST_RUN) {
          grams.add(hash);
        }
      }
    }
  }

  /** By code range, which unlike the platform's Unicode tables is the same on every device. */
  private static int length(char c) {
    if (c >= 0x3400 && c <= 0x9fff) {
      return IDEOGRAPH;
    }
    boolean ethiopic = c >= 0x1200 && c <= 0x137f;
    boolean kana = c >= 0x3040 && c <= 0x30ff;
    boolean hangul = c >= 0xac00 && c <= 0xd7af;
    return ethiopic || kana || hangul ? SYLLABLE : LETTER;
  }

  private static int hash(String text) {
    int hash = 0;
    for (int at = 0; at < text.length(); at++) {
      hash = mix(hash, text.charAt(at));
    }
    return hash;
  }

  private static int mix(int hash, char c) {
    return Integer.rotateLeft((hash + c) * 0x9e3779b1, 15);
  }

  private static int[] distinct(int[] hashes) {
    Arrays.sort(hashes);
    int kept = 0;
    for (int hash : hashes) {
      if (kept == 0 || hashes[kept - 1] != hash) {
        hashes[kept++] = hash;
      }
    }
    return Arrays.copyOf(hashes, kept);
  }
}
