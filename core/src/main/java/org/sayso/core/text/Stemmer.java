package org.sayso.core.text;

import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Brings the forms of a folded English word together by stripping suffixes, as Porter's stemmer
 * does.
 */
public final class Stemmer {
  /** Spelt as {@link #stem} leaves them, with a last "y" as "i". */
  private static final List<String> DERIVATIONS = List.of("icalli", "ion", "li", "ic", "i");

  private static final int MIN_STEM_LENGTH = 3;

  /** Enough that "format" is not "form". */
  private static final int MIN_LENGTH_BEFORE_AT = 5;

  private static final int MIN_SHARED_PREFIX = 5;
  private static final Pattern PLURAL_NUMBER = Pattern.compile(".*\\d{4}s");
  private static final Map<String, String> IRREGULAR = new HashMap<>();

  static {
    for (String forms :
        ("begin began begun,become became,break broke broken,bring brought,build built,buy bought,"
                + "catch caught,child children,choose chose chosen,come came,die died dying death,"
                + "draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,fight fought,"
                + "find found,fly flew flown,foot feet,get got,give gave given,go went gone goes,"
                + "grow grew grown,hold held,keep kept,knife knives,know knew known,lead led,"
                + "lose lost,make made,man men,mean meant,meet met,mouse mice,pay paid,run ran,"
                + "say said,see seen,sell sold,send sent,shelf shelves,shoot shot,sing sang sung,"
                + "speak spoke spoken,spend spent,take took taken,teach taught,think thought,"
                + "throw threw thrown,use used using,wear wore worn,win won,woman women,"
                + "write wrote written,born birth")
            .split(",", -1)) {
      String[] words = forms.split(" ", -1);
      for (String word : words) {
        IRREGULAR.put(word, words[0]);
      }
    }
  }

  private Stemmer() {}

  /**
   * Without inflection: "batteries" and "battery" agree, and so do "bought" and "buy". Wiki indexes
   * store these stems, so a change here needs a new index version.
   */
  public static String stem(String word) {
    return withoutInflection(IRREGULAR.getOrDefault(word, word));
  }

  /**
   * For labels, which turn verbs into nouns: "vibrate" and "vibration" agree. Irregular forms stay
   * apart, as the folder "Sent" is not the button "Send".
   */
  public static String root(String word) {
    String root = withoutInflection(word);
    for (String suffix : DERIVATIONS) {
      root = withoutSuffix(root, suffix, MIN_STEM_LENGTH);
    }
    root = withoutSuffix(root, "at", MIN_LENGTH_BEFORE_AT);
    return root.endsWith("ll") ? withoutSuffix(root, "l", MIN_STEM_LENGTH) : root;
  }

  private static String withoutSuffix(String word, String suffix, int minLength) {
    int length = word.length() - suffix.length();
    return length >= minLength && word.endsWith(suffix) ? word.substring(0, length) : word;
  }

  private static String withoutInflection(String word) {
    String stem = word;
    if (stem.length() <= MIN_STEM_LENGTH) {
      return stem;
    }
    if (Numbers.hasDigit(stem)) {
      return PLURAL_NUMBER.matcher(stem).matches() ? stem.substring(0, stem.length() - 1) : stem;
    }
    if (stem.endsWith("s") && !stem.endsWith("ss") && !stem.endsWith("us")) {
      stem = stem.substring(0, stem.length() - 1);
    }
    for (String ending : List.of("ing", "ed")) {
      int rest = stem.length() - ending.length();
      if (rest >= MIN_STEM_LENGTH && stem.endsWith(ending) && hasVowel(stem.substring(0, rest))) {
        char last = stem.charAt(rest - 1);
        boolean doubled =
            rest > MIN_STEM_LENGTH && last == stem.charAt(rest - 2) && "lsfz".indexOf(last) < 0;
        stem = stem.substring(0, doubled ? rest - 1 : rest);
        break;
      }
    }
    return stem.length() > MIN_STEM_LENGTH && stem.endsWith("y")
        ? stem.substring(0, stem.length() - 1) + "i"
        : withoutSuffix(stem, "e", MIN_STEM_LENGTH);
  }

  private static boolean hasVowel(String letters) {
    return letters.chars().anyMatch(c -> "aeiouy".indexOf(c) >= 0);
  }

  /**
   * Whether two stems are of one family of words: "direct" and "director", "Austria" and
   * "Austrian".
   */
  public static boolean areRelated(String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    return Strings.commonPrefix(a, b).length() >= Math.max(MIN_SHARED_PREFIX, shorter - 2)
        && !Numbers.hasDigit(a + b);
  }
}
