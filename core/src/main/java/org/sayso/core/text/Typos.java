package org.sayso.core.text;

/** Tells a misspelt or misheard word from a different word. */
public final class Typos {
  /** An edit near the start mostly makes another word: "enable", "unable"; "message", "massage". */
  private static final int FIXED_PREFIX = 2;

  private Typos() {}

  /**
   * Whether the words are equal but for one letter that was added, dropped, changed or swapped with
   * the next (a Damerau-Levenshtein distance of at most 1). Never true of words with digits.
   *
   * @param minLength of both words. Short words differ by a letter all the time ("save", "sale"),
   *     so the more a false match costs, the higher this should be.
   */
  public static boolean withinOneEdit(String a, String b, int minLength) {
    int shorter = Math.min(a.length(), b.length());
    int head = commonPrefixLength(a, b);
    if (shorter < minLength || head < FIXED_PREFIX || Numbers.hasDigit(a + b)) {
      return false;
    }
    int tail = 0;
    while (head + tail < shorter
        && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
      tail++;
    }
    int differing = Math.max(a.length(), b.length()) - head - tail;
    return differing <= 1
        || (differing == 2
            && a.length() == b.length()
            && a.charAt(head) == b.charAt(head + 1)
            && a.charAt(head + 1) == b.charAt(head));
  }

  static int commonPrefixLength(String a, String b) {
    int length = 0;
    while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
      length++;
    }
    return length;
  }
}
