package org.sayso.wiki.answer.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a paragraph into sentences. The platform's own splitter differs between Java and Android.
 */
public final class Sentences {
  /** Past this it is a run-on list, or text without stops, and is cut wherever a space falls. */
  private static final int MAX_CHARS = 500;

  public static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  private static final Pattern BREAK =
      Pattern.compile(
          "(?<![.!?])([.!?؟।]++)[\"'”’»)\\]]*+\\s+|[。！？]+[」』）]*\\s*|(?<!\\s)\\s{2,}+(?=[\\p{Lu}\"“])");

  /** Abbreviations that are never the last word of a sentence. */
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          "mr", "mrs", "ms", "dr", "prof", "st", "mt", "ft", "gen", "lt", "col", "capt", "sgt",
          "rev", "sen", "gov", "vs", "v", "e.g", "i.e", "cf", "lit", "z.b", "bzw", "mme", "feat");

  /** Abbreviations that are not the last word when a number follows. */
  private static final Set<String> BEFORE_NUMBER =
      Set.of(
          "no", "nos", "nr", "vol", "op", "fig", "p", "pp", "c", "ca", "approx", "jan", "feb",
          "aug", "sept", "oct", "nov", "dec");

  private static final Pattern FINISHED = Pattern.compile("[.!?:؟।。！？][\"'”’»)\\]」』）]*$");
  private static final Pattern INITIALS = Pattern.compile("(\\p{Lu}\\.)*\\p{Lu}");
  private static final Pattern SENTENCE_OPENER =
      Pattern.compile("(The|It|In|This|These|He|She|They|However|On|After|As|There|A|An),? ");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private Sentences() {}

  static List<String> of(String paragraph) {
    List<String> sentences = new ArrayList<>();
    Matcher stop = BREAK.matcher(paragraph);
    int start = 0;
    while (stop.find()) {
      if (stop.end() < paragraph.length() && ends(paragraph, stop)) {
        add(paragraph.substring(start, stop.end()), sentences);
        start = stop.end();
      }
    }
    add(paragraph.substring(start), sentences);
    return sentences;
  }

  public static int countWords(String text) {
    int count = 0;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      count++;
    }
    return count;
  }

  public static boolean isFinished(String sentence) {
    return FINISHED.matcher(sentence).find();
  }

  /** A table's row or a list, which stays in one piece unless it is too long. */
  static List<String> whole(String text) {
    List<String> pieces = new ArrayList<>();
    add(text, pieces);
    return pieces;
  }

  private static boolean ends(String text, Matcher stop) {
    String marks = stop.group(1);
    if (marks == null) {
      return true;
    }
    char next = text.charAt(stop.end());
    if (Character.isLowerCase(next)) {
      return false;
    }
    if (!marks.equals(".")) {
      return true;
    }
    String word = wordBefore(text, stop.start());
    if (INITIALS.matcher(word).matches()) {
      return SENTENCE_OPENER.matcher(text).region(stop.end(), text.length()).lookingAt();
    }
    String lower = word.toLowerCase(Locale.ROOT);
    return !ABBREVIATIONS.contains(lower)
        && !(Character.isDigit(next) && BEFORE_NUMBER.contains(lower));
  }

  private static String wordBefore(String text, int end) {
    int start = end;
    while (start > Math.max(0, end - 10)
        && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
      start--;
    }
    return text.substring(start, end);
  }

  private static void add(String sentence, List<String> sentences) {
    String text = SPACES.matcher(sentence).replaceAll(" ").trim();
    int pieces = (text.length() + MAX_CHARS - 1) / MAX_CHARS;
    int start = 0;
    for (int left = pieces; left > 0; left--) {
      int end =
          left == 1 ? text.length() : cut(text, start, start + (text.length() - start) / left);
      String piece = text.substring(start, end).trim();
      if (piece.codePoints().anyMatch(Character::isLetterOrDigit)) {
        sentences.add(piece);
      }
      start = end;
    }
  }

  private static int cut(String text, int start, int end) {
    int earliest = (start + end) / 2;
    for (String gap : List.of("; ", ", ", " ")) {
      int at = text.substring(earliest, end).lastIndexOf(gap);
      if (at >= 0) {
        return earliest + at + gap.length();
      }
    }
    return Character.isLowSurrogate(text.charAt(end)) ? end + 1 : end;
  }
}
