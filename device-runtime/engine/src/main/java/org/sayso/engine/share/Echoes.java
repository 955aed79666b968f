package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;

/**
 * Finds private text again where an app repeats it: quoted, cut short, or in another case. It works
 * on fragments, which are the starts of words and pairs of neighbouring words.
 */
final class Echoes {
  /** Shorter words are in too many labels to count alone. */
  private static final int TELLING_LENGTH = 4;

  /** Enough of a word to know it when it is cut off, inflected or joined to another. */
  private static final int STEM_LENGTH = 6;

  /** In scripts written without spaces, each character is taken as a word. */
  private static final Pattern UNSPACED =
      Pattern.compile("[\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3040-\\u9fff]");

  private Echoes() {}

  /** The fragments by which this typed text is known again. */
  static Set<String> marksOf(String typed) {
    List<String> stems = stems(typed);
    Set<String> marks = pairs(stems);
    for (String stem : stems) {
      if (stems.size() == 1 || stem.length() >= TELLING_LENGTH) {
        marks.add(stem);
      }
    }
    if (stems.isEmpty()) {
      marks.add(typed.trim());
    }
    return marks;
  }

  /**
   * A name is known again only by all of a word or two, as "Book club" is no reason to hide "Book".
   */
  static Set<String> marksOfName(String name) {
    List<String> stems = stems(name);
    return stems.size() == 1 ? new HashSet<>(stems) : pairs(stems);
  }

  /** A label is an echo if one of these is a mark. */
  static Set<String> fragmentsOf(String label) {
    List<String> stems = stems(label);
    Set<String> fragments = pairs(stems);
    fragments.addAll(stems);
    fragments.add(label.trim());
    for (String word : Folding.words(label)) {
      for (int at = 1; at + STEM_LENGTH <= word.length(); at++) {
        fragments.add(word.substring(at, at + STEM_LENGTH));
      }
    }
    return fragments;
  }

  private static List<String> stems(String text) {
    return Folding.words(UNSPACED.matcher(text).replaceAll(" $0 ")).stream()
        .map(word -> word.substring(0, Math.min(word.length(), STEM_LENGTH)))
        .collect(toList());
  }

  private static Set<String> pairs(List<String> stems) {
    Set<String> pairs = new HashSet<>();
    for (int i = 1; i < stems.size(); i++) {
      pairs.add(stems.get(i - 1) + " " + stems.get(i));
    }
    return pairs;
  }
}
