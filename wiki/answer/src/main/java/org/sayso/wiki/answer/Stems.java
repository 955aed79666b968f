package org.sayso.wiki.answer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Brings the forms of an English word together, and tells when two words are nearly the same. */
final class Stems {
  /** Shorter words that differ by a letter are mostly different words: "cable", "table". */
  private static final int MIN_MISSPELT = 6;

  private static final int MIN_SHARED_START = 5;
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

  private Stems() {}

  static String of(String word) {
    String stem = IRREGULAR.getOrDefault(word, word);
    if (stem.length() <= 3) {
      return stem;
    }
    if (Terms.hasDigit(stem)) {
      return PLURAL_NUMBER.matcher(stem).matches() ? stem.substring(0, stem.length() - 1) : stem;
    }
    if (stem.endsWith("s") && !stem.endsWith("ss") && !stem.endsWith("us")) {
      stem = stem.substring(0, stem.length() - 1);
    }
    for (String ending : List.of("ing", "ed")) {
      int rest = stem.length() - ending.length();
      if (rest >= 3 && stem.endsWith(ending) && hasVowel(stem.substring(0, rest))) {
        char last = stem.charAt(rest - 1);
        boolean doubled = rest > 3 && last == stem.charAt(rest - 2) && "lsfz".indexOf(last) < 0;
        stem = stem.substring(0, doubled ? rest - 1 : rest);
        break;
      }
    }
    String body = stem.substring(0, stem.length() - 1);
    if (stem.length() > 3 && stem.endsWith("e")) {
      return body;
    }
    return stem.length() > 3 && stem.endsWith("y") ? body + "i" : stem;
  }

  /** Of words run together. A last word that is one letter is no ending: "bin E" is not "bin". */
  static String ofJoined(String joined, String lastWord) {
    return lastWord.length() == 1 ? joined : of(joined);
  }

  private static boolean hasVowel(String letters) {
    return letters.chars().anyMatch(c -> "aeiouy".indexOf(c) >= 0);
  }

  /** "Direct" and "director", "Austria" and "Austrian", or one of them misspelt. */
  static boolean areAkin(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    int shared = sharedStart(one, other);
    return (shared >= Math.max(MIN_SHARED_START, shorter - 2) && !Terms.hasDigit(one + other))
        || differByALetter(one, other);
  }

  /** A letter after the first was added, dropped, changed or swapped. Never true of codes. */
  static boolean differByALetter(String one, String other) {
    int gap = one.length() - other.length();
    if (Math.min(one.length(), other.length()) < MIN_MISSPELT || Math.abs(gap) > 1) {
      return false;
    }
    int at = sharedStart(one, other);
    if (at == 0 || Terms.hasDigit(one + other)) {
      return false;
    }
    if (gap != 0) {
      return one.substring(gap > 0 ? at + 1 : at).equals(other.substring(gap > 0 ? at : at + 1));
    }
    return one.regionMatches(at + 1, other, at + 1, one.length() - at - 1)
        || (one.regionMatches(at, other, at + 1, 1)
            && one.regionMatches(at + 1, other, at, 1)
            && one.regionMatches(at + 2, other, at + 2, one.length() - at - 2));
  }

  private static int sharedStart(String one, String other) {
    int at = 0;
    while (at < Math.min(one.length(), other.length()) && one.charAt(at) == other.charAt(at)) {
      at++;
    }
    return at;
  }
}
