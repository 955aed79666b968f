package org.sayso.core.text;

import com.google.common.base.Strings;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Cuts text into the longest pieces that a vocabulary has, as WordPiece does. A piece that starts a
 * word has a space in front.
 */
final class WordPieces {
  /** No vocabulary has longer ones, and an endless word must not take quadratic time. */
  private static final int MAX_PIECE_LENGTH = 32;

  private final String[] sorted;

  /** The pieces in order, one a line. */
  WordPieces(String lines) {
    sorted = lines.isEmpty() ? new String[0] : lines.split("\n", -1);
  }

  int size() {
    return sorted.length;
  }

  /** The places of the text's pieces in the vocabulary. What no piece covers is skipped. */
  int[] of(String text) {
    String spaced = " " + Folding.fold(text);
    var found = IntStream.builder();
    for (int at = 0; at < spaced.length(); ) {
      int piece =
          longestPrefixOf(spaced.substring(at, Math.min(spaced.length(), at + MAX_PIECE_LENGTH)));
      if (piece < 0) {
        at++;
      } else {
        found.add(piece);
        at += sorted[piece].length();
      }
    }
    return found.build().toArray();
  }

  /** A piece that starts the text also starts the last piece that sorts before the text. */
  private int longestPrefixOf(String text) {
    for (String prefix = text; !prefix.isEmpty(); ) {
      int place = Arrays.binarySearch(sorted, prefix);
      if (place >= -1) {
        return place;
      }
      prefix = Strings.commonPrefix(prefix, sorted[-place - 2]);
    }
    return -1;
  }
}
