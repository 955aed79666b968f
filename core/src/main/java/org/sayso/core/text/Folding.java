package org.sayso.core.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Removes the differences that speech doesn't carry: case, accents, punctuation, width. */
public final class Folding {
  private static final Pattern ID_WORD_BREAK =
      Pattern.compile(
          "(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[A-Za-z])(?=[0-9])|(?<=[0-9])(?=[A-Za-z])");

  private Folding() {}

  /** Lower-case words with one space between them: "Wi-Fi Café" gives "wi fi cafe". */
  public static String fold(String text) {
    boolean ascii = isAscii(text);
    String decomposed = ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFKD);
    var folded = new StringBuilder(decomposed.length());
    boolean inWord = false;
    for (int at = 0; at < decomposed.length(); ) {
      int c = decomposed.codePointAt(at);
      at += Character.charCount(c);
      if (isSilent(c)) {
        continue;
      }
      boolean wordGoesOn = Character.isLetterOrDigit(c) || (inWord && isMark(c));
      if (wordGoesOn) {
        if (!inWord && folded.length() > 0) {
          folded.append(' ');
        }
        appendPlain(folded, c);
      }
      inWord = wordGoesOn;
    }
    return ascii ? folded.toString() : Normalizer.normalize(folded, Normalizer.Form.NFC);
  }

  public static boolean isAscii(String text) {
    return CharMatcher.ascii().matchesAllOf(text);
  }

  /** Whether the character belongs to the word before it without being a letter or digit. */
  public static boolean continuesWord(int c) {
    return isSilent(c) || isMark(c);
  }

  /** Whether the character is of a script that puts no spaces between words. */
  public static boolean isUnspaced(int c) {
    if (c < 0xe00) {
      return false;
    }
    return switch (Character.UnicodeScript.of(c)) {
      case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR, TIBETAN -> true;
      default -> c == 'ー';
    };
  }

  /** Whether a word of folded text may start or end here: in a script without spaces, anywhere. */
  public static boolean isBoundary(String folded, int at) {
    return at == 0
        || at == folded.length()
        || parts(folded.charAt(at - 1))
        || parts(folded.charAt(at));
  }

  private static boolean parts(char c) {
    return c == ' ' || isUnspaced(c);
  }

  /** Whether the character is a Korean syllable. */
  public static boolean isHangul(int c) {
    return c >= '가' && c <= '힣';
  }

  public static List<String> words(String text) {
    String folded = fold(text);
    return folded.isEmpty() ? List.of() : List.of(folded.split(" ", -1));
  }

  /** The words of a name written as {@code btnSend2} or {@code btn_send_2}. */
  public static List<String> idWords(String idName) {
    return words(ID_WORD_BREAK.matcher(idName).replaceAll(" "));
  }

  /**
   * Zero-width characters, apostrophes, and the marks that writers may leave out. Other marks, as
   * in Hindi, Thai or kana, are part of the spelling and stay.
   */
  private static boolean isSilent(int c) {
    if (c < 0x80) {
      return c == '\'';
    }
    return Character.getType(c) == Character.FORMAT
        || c == '’'
        || c == 'ʼ'
        || (c >= 0x300 && c <= 0x36f) // Latin, Greek and Cyrillic accents
        || (c >= 0x591 && c <= 0x5c7 && isMark(c)) // Hebrew points
        || (c >= 0x64b && c <= 0x65f) // Arabic vowel marks
        || c == 0x640 // Arabic tatweel
        || (c >= 0xfe00 && c <= 0xfe0f); // variation selectors
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  private static void appendPlain(StringBuilder folded, int c) {
    if (Character.isDigit(c)) {
      folded.append(Character.digit(c, 10));
      return;
    }
    // By way of upper case, which joins Turkish ı to i and Greek ς to σ.
    int lower = Character.toLowerCase(Character.toUpperCase(c));
    switch (lower) {
      case 'ß' -> folded.append("ss");
      case 'æ' -> folded.append("ae");
      case 'œ' -> folded.append("oe");
      case 'ø' -> folded.append('o');
      case 'ł' -> folded.append('l');
      case 'đ' -> folded.append('d');
      default -> folded.appendCodePoint(lower);
    }
  }
}
