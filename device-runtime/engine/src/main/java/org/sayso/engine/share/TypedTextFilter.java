package org.sayso.engine.share;

import static java.util.stream.Collectors.toList;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.core.text.Folding;

/**
 * Finds private text again where an app repeats it: quoted, cut short, or in another case. It works
 * on fragments, which are the starts of words and pairs of neighbouring words.
 */
final class TypedTextFilter {
  /** In too many labels to count alone. Any other word counts, as "HIV" and "Al" are short too. */
  private static final Set<String> COMMON_WORDS =
      Set.copyOf(
          Folding.words(
              "am an and are as at be but by can do for go has if in is it me my no not of off ok on"
                  + " or so the to up us was we you"));

  /** A single letter or character says too little. */
  private static final int MIN_DISTINCTIVE_LENGTH = 2;

  /** From this length on, a word that starts another is taken for it even without an ellipsis. */
  private static final int START_LENGTH = 4;

  /** Ends a fragment that is only the start of a word. */
  private static final String CUT = "…";

  private static final Pattern BEFORE_ELLIPSIS =
      Pattern.compile("[\\p{L}\\p{M}]+(?= ?(?:…|\\.\\.))");

  private static final Pattern CAPITALISED = Pattern.compile("(?:\\p{Lu}\\S*+\\s*+){1,4}");

  /** Enough of a word to know it when it is cut off, inflected or joined to another. */
  private static final int STEM_LENGTH = 6;

  /** In scripts written without spaces, each character is taken as a word. */
  private static final Pattern UNSPACED =
      Pattern.compile("[\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3040-\\u9fff]");

  private TypedTextFilter() {}

  /** The fragments by which this typed text is known again. */
  static Set<String> privateFragmentsOf(String typed) {
    List<String> stems = stems(typed);
    Set<String> fragments = pairs(stems);
    for (String stem : stems) {
      if (stems.size() == 1 || isDistinctive(stem)) {
        fragments.add(stem);
      }
      starts(stem, MIN_DISTINCTIVE_LENGTH).forEach(start -> fragments.add(start + CUT));
    }
    if (stems.isEmpty()) {
      fragments.add(typed.trim());
    }
    return fragments;
  }

  /**
   * A name is known again only by all of a word or two, as "Book club" is no reason to hide "Book".
   */
  static Set<String> privateFragmentsOfName(String name) {
    List<String> stems = stems(name);
    return stems.size() == 1 ? new HashSet<>(stems) : pairs(stems);
  }

  /** "Ann Smith" is also known as "Ann". */
  static Set<String> privateFragmentsOfPerson(String name) {
    Set<String> fragments = privateFragmentsOfName(name);
    if (CAPITALISED.matcher(name).matches()) {
      stems(name).stream().filter(TypedTextFilter::isDistinctive).forEach(fragments::add);
    }
    return fragments;
  }

  /** A label repeats private text if one of these is a private fragment. */
  static Set<String> fragmentsOf(String label) {
    List<String> stems = stems(label);
    Set<String> fragments = pairs(stems);
    fragments.addAll(stems);
    fragments.add(label.trim());
    for (String stem : stems) {
      fragments.addAll(starts(stem, START_LENGTH));
      if (stem.length() >= START_LENGTH) {
        fragments.add(stem + CUT);
      }
    }
    for (Matcher cut = BEFORE_ELLIPSIS.matcher(label); cut.find(); ) {
      fragments.add(Folding.fold(cut.group()) + CUT);
    }
    for (String word : Folding.words(label)) {
      for (int at = 1; at + STEM_LENGTH <= word.length(); at++) {
        fragments.add(word.substring(at, at + STEM_LENGTH));
      }
    }
    return fragments;
  }

  private static boolean isDistinctive(String stem) {
    return stem.length() >= MIN_DISTINCTIVE_LENGTH && !COMMON_WORDS.contains(stem);
  }

  private static List<String> starts(String stem, int shortest) {
    return IntStream.range(shortest, stem.length())
        .mapToObj(length -> stem.substring(0, length))
        .collect(toList());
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
