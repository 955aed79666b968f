package org.sayso.core.text;

import com.google.common.base.Strings;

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
    if (Math.min(a.length(), b.length()) < minLength
        || !a.regionMatches(0, b, 0, FIXED_PREFIX)
        || Numbers.hasDigit(a + b)) {
      return false;
    }
    int head = Strings.commonPrefix(a, b).length();
    int tail = Strings.commonSuffix(a.substring(head), b.substring(head)).length();
    int differing = Math.max(a.length(), b.length()) - head - tail;
    return differing <= 1
        || (differing == 2
            && a.length() == b.length()
            && a.charAt(head) == b.charAt(head + 1)
            && a.charAt(head + 1) == b.charAt(head));
  }
}
