package org.sayso.engine.language;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sayso.core.text.Folding;

/**
 * A tokenised text: its folded words, and where each was written. In a script without spaces each
 * character counts as a word, and so does each symbol that is read aloud.
 */
public final class Words {
  /** Read aloud wherever they stand. Other symbols are, only when a label is nothing else. */
  private static final String SPOKEN_SYMBOLS = "&+%@°#$€£";

  private record Word(String folded, int start, int end) {}

  private final String source;
  private final List<Word> words;
  private final List<String> folded;
  private final boolean syllabic;

  private Words(String source, List<Word> words, boolean syllabic) {
    this.syllabic = syllabic;
    this.source = source;
    this.words = words;
    folded = Collections.unmodifiableList(words.stream().map(Word::folded).collect(toList()));
  }

  public static Words of(String text) {
    return split(text, false);
  }

  /**
   * Korean glues a command's particles to the word in its slot, and spaces the rest freely. So
   * commands are matched with each syllable as a word. A slice is in whole words again.
   */
  Words bySyllable() {
    return source.chars().anyMatch(Folding::isHangul) ? split(source, true) : this;
  }

  private static boolean standsApart(int c, boolean syllabic) {
    return Folding.isUnspaced(c) || (syllabic && Folding.isHangul(c));
  }

  private static Words split(String text, boolean syllabic) {
    List<Word> words = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int first = text.codePointAt(start);
      int end = start + Character.charCount(first);
      if (Character.isLetterOrDigit(first)) {
        end = endOfWord(text, end, standsApart(first, syllabic), syllabic);
        words.add(new Word(Folding.fold(text.substring(start, end)), start, end));
      } else if (first == '〇') {
        // Unicode counts this way to write the Chinese zero as neither a letter nor a digit.
        words.add(new Word("零", start, end));
      } else if (SPOKEN_SYMBOLS.indexOf(first) >= 0
          || isDecimalPoint(text, start)
          || isMinusSign(text, start)
          || standsAlone(text, start, end)) {
        words.add(new Word(text.substring(start, end), start, end));
      }
      start = end;
    }
    return new Words(text, words, syllabic);
  }

  private static int endOfWord(String text, int from, boolean unspaced, boolean syllabic) {
    int end = from;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      boolean letter = !unspaced && Character.isLetterOrDigit(c) && !standsApart(c, syllabic);
      if (!letter && !Folding.continuesWord(c)) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }

  private static boolean isDecimalPoint(String text, int at) {
    return text.charAt(at) == '.'
        && at > 0
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at - 1))
        && Character.isDigit(text.charAt(at + 1));
  }

  private static boolean isMinusSign(String text, int at) {
    return (text.charAt(at) == '-' || text.charAt(at) == '−')
        && (at == 0 || text.charAt(at - 1) == ' ')
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at + 1));
  }

  /** A last symbol with only space before it, as in the label "÷" or the command "tap ÷". */
  private static boolean standsAlone(String text, int start, int end) {
    char c = text.charAt(start);
    return !Character.isWhitespace(c)
        && !Character.isSpaceChar(c)
        && !Folding.continuesWord(c)
        && (start == 0 || text.charAt(start - 1) == ' ')
        && text.substring(end, Math.min(text.length(), end + 2)).trim().isEmpty();
  }

  public static boolean isSymbol(String word) {
    return word.isEmpty() || !Character.isLetterOrDigit(word.codePointAt(0));
  }

  public List<String> folded() {
    return folded;
  }

  public int size() {
    return words.size();
  }

  public boolean isEmpty() {
    return words.isEmpty();
  }

  public int start(int word) {
    return words.get(word).start;
  }

  public int end(int word) {
    return words.get(word).end;
  }

  /** One word as it was written. */
  String written(int word) {
    return source.substring(start(word), end(word));
  }

  /** The words from {@code from} up to {@code to}, with the punctuation that clings to them. */
  public Words slice(int from, int to) {
    if (from == 0 && to == size() && !syllabic) {
      return this;
    }
    int begin = from == 0 ? 0 : end(from - 1);
    int finish = to == size() ? source.length() : start(to);
    // A comma or colon right after the word before belongs to that word.
    int space = source.indexOf(' ', begin);
    if (from > 0 && from < size() && space >= 0 && space < start(from)) {
      begin = space;
    }
    int offset = Math.min(begin, finish);
    if (syllabic) {
      return of(source.substring(offset, finish));
    }
    List<Word> kept = new ArrayList<>();
    words
        .subList(from, to)
        .forEach(word -> kept.add(new Word(word.folded, word.start - offset, word.end - offset)));
    return new Words(source.substring(offset, finish), kept, false);
  }

  /** As it was written, case and all. Offsets count in this string. */
  public String source() {
    return source;
  }
}
