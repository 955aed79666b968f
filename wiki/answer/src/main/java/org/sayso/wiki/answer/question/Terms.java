package org.sayso.wiki.answer.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;
import org.sayso.core.text.Typos;

/**
 * A text's search terms: its words without stop words, folded and stemmed as English. Chinese,
 * Japanese and Korean give character bigrams.
 */
public final class Terms {
  private static final int MIN_TYPO_LENGTH = 6;

  private static final Set<String> QUESTION_WORDS =
      setOf(
          "what whats which who whos whom whose when whens where wheres why how hows is are was were"
              + " do does did can could have has");
  private static final Set<String> STOP_WORDS =
      setOf(
          "a an the this that these those of in on at to for from by with as into about and or but"
              + " if so than then be been being am had having done would should will shall might must"
              + " i me my we our us you your it its he him his she her they them their there any some"
              + " many much also please tell name kind type s");
  private static final Pattern CLITIC =
      Pattern.compile("(?i)(?<=\\p{L})['’]s\\b|\\b(?:[ldj]|qu)['’](?=\\p{L})");

  /** "Wi-Fi", "e-mail" and "CR-2032" are as often written solid. */
  private static final Pattern HYPHENATED = Pattern.compile("\\b[A-Za-z]{1,2}-[A-Za-z\\d]+\\b");

  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3}\\b)");

  /** Question words and particles, and in Japanese all hiragana, which spells the grammar. */
  private static final Pattern UNSPACED_GRAMMAR =
      Pattern.compile("在?哪[里裡儿个]?|为什么|什[么麼]|怎[么麼]样?|多少|请问|[的了吗嗎呢是我何私]|[\\u3041-\\u309f]+");

  private Terms() {}

  public static List<String> of(String text) {
    List<String> terms = new ArrayList<>();
    for (String word : words(text)) {
      if (Folding.isUnspaced(word.codePointAt(0)) || Folding.isHangul(word.charAt(0))) {
        addBigrams(word, terms);
      } else if (!isStopWord(word)) {
        terms.add(Stemmer.stem(word));
      }
    }
    if (text.indexOf('-') >= 0) {
      for (Matcher halves = HYPHENATED.matcher(text); halves.find(); ) {
        terms.add(Stemmer.stem(Folding.fold(halves.group().replace("-", ""))));
      }
    }
    return terms;
  }

  /** Folded words, with a break wherever a script without spaces begins or ends. */
  static List<String> words(String text) {
    String plain = text.indexOf(',') < 0 ? text : THOUSANDS.matcher(text).replaceAll("");
    if (plain.indexOf('\'') >= 0 || plain.indexOf('’') >= 0) {
      plain = CLITIC.matcher(plain).replaceAll(" ");
    }
    return Folding.words(plain.codePoints().anyMatch(Folding::isUnspaced) ? spaced(plain) : plain);
  }

  private static String spaced(String text) {
    String content = UNSPACED_GRAMMAR.matcher(text).replaceAll(" ");
    var spaced = new StringBuilder();
    boolean before = false;
    for (int c : (Folding.fold(content).isEmpty() ? text : content).codePoints().toArray()) {
      if (Folding.isUnspaced(c) != before && !Folding.continuesWord(c)) {
        spaced.append(' ');
        before = !before;
      }
      spaced.appendCodePoint(c);
    }
    return spaced.toString();
  }

  /** A Han character can be a word by itself, so it counts alone too. */
  private static void addBigrams(String run, List<String> terms) {
    int[] characters = run.codePoints().toArray();
    for (int at = 0; at < characters.length; at++) {
      if (characters.length == 1 || Character.isIdeographic(characters[at])) {
        terms.add(new String(characters, at, 1));
      }
      if (at + 1 < characters.length) {
        terms.add(new String(characters, at, 2));
      }
    }
  }

  public static boolean isStopWord(String word) {
    return STOP_WORDS.contains(word) || QUESTION_WORDS.contains(word);
  }

  public static boolean opensQuestion(String text) {
    List<String> words = words(text);
    return !words.isEmpty() && QUESTION_WORDS.contains(words.get(0));
  }

  /**
   * The stem of words run together. A last word of one letter is no suffix: "bin E" is not "bin".
   */
  static String stemOfJoined(String joined, String lastWord) {
    return lastWord.length() == 1 ? joined : Stemmer.stem(joined);
  }

  public static boolean isTypo(String one, String other) {
    return Typos.withinOneEdit(one, other, MIN_TYPO_LENGTH);
  }

  public static boolean areSimilar(String one, String other) {
    return Stemmer.areRelated(one, other) || isTypo(one, other);
  }

  public static Set<String> setOf(String words) {
    return Set.of(words.split(" ", -1));
  }
}
