package org.sayso.engine.edit;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.Words;

/**
 * A field's text and selection, in UTF-16 units. With nothing selected, both ends are the cursor.
 */
public record Draft(String text, int start, int end) {
  /** With the cursor at the end. */
  public static Draft of(String text) {
    return new Draft(text, text.length(), text.length());
  }

  boolean hasSelection() {
    return start < end;
  }

  String selection() {
    return text.substring(start, end);
  }

  Draft select(int from, int to) {
    return new Draft(text, from, to);
  }

  Draft moveTo(int cursor) {
    return select(cursor, cursor);
  }

  /** Puts {@code inserted} in the place of the selection, exactly. */
  Draft insert(String inserted) {
    int cursor = start + inserted.length();
    return new Draft(text.substring(0, start) + inserted + text.substring(end), cursor, cursor);
  }

  /** Puts running text in the place of the selection, with the spaces that it needs. */
  Draft dictate(Dictation.Piece piece) {
    String words = piece.text();
    boolean before =
        !piece.clingsLeft()
            && start > 0
            && needsSpace(text.codePointBefore(start), words.codePointAt(0), "([\"'/@#$-_");
    boolean after =
        !piece.clingsRight()
            && end < text.length()
            && Character.isLetterOrDigit(text.codePointAt(end))
            && needsSpace(words.codePointBefore(words.length()), text.codePointAt(end), "");
    Draft spaced = insert((before ? " " : "") + words + (after ? " " : ""));
    return after ? spaced.moveTo(spaced.start - 1) : spaced;
  }

  private static boolean needsSpace(int left, int right, String clingingRight) {
    return !Character.isWhitespace(left)
        && clingingRight.indexOf(left) < 0
        && !Folding.isUnspaced(left)
        && !Folding.isUnspaced(right);
  }

  /** Deletes the selection, and the space that it would leave doubled or dangling. */
  Draft cut() {
    boolean spaceBefore = start > 0 && text.charAt(start - 1) == ' ';
    boolean wordAfter = end < text.length() && Character.isLetterOrDigit(text.codePointAt(end));
    if (spaceBefore && !wordAfter) {
      return select(start - 1, end).insert("");
    }
    return start == 0 && text.startsWith(" ", end) ? select(start, end + 1).insert("") : insert("");
  }

  /** The place that many characters on, or back if negative. An emoji is never split. */
  int stepCharacters(int count) {
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(text);
    int at = count < 0 ? start : end;
    for (int step = 0;
        step < Math.abs(count) && (count < 0 ? at > 0 : at < text.length());
        step++) {
      at = count < 0 ? characters.preceding(at) : characters.following(at);
    }
    return at;
  }

  /** The start of the word that many back if negative, else the end of the word that many on. */
  int stepWords(int count) {
    Words words = Words.of(text);
    int[] stops =
        count < 0
            ? IntStream.range(0, words.size())
                .map(word -> words.start(words.size() - 1 - word))
                .filter(at -> at < start)
                .toArray()
            : IntStream.range(0, words.size()).map(words::end).filter(at -> at > end).toArray();
    if (Math.abs(count) > stops.length) {
      return count < 0 ? 0 : text.length();
    }
    return count == 0 ? start : stops[Math.abs(count) - 1];
  }

  /** Selects the words where they stand nearest to the cursor: as written, else by their sound. */
  Optional<Draft> find(Words sought, Language language) {
    Words words = Words.of(text);
    Function<List<String>, String> written = some -> Sounds.key(language.numbers().toDigits(some));
    Function<List<String>, String> heard =
        some -> Sounds.key(language.sounds().bySound(language.numbers().toDigits(some)));
    Optional<Draft> exact = find(words, sought, written);
    return exact.isPresent() ? exact : find(words, sought, heard);
  }

  private Optional<Draft> find(Words words, Words sought, Function<List<String>, String> form) {
    String key = form.apply(sought.folded());
    List<Draft> found = new ArrayList<>();
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= Math.min(words.size(), from + sought.size() + 2); to++) {
        if (form.apply(words.folded().subList(from, to)).equals(key)) {
          found.add(select(words.start(from), words.end(to - 1)));
        }
      }
    }
    return found.stream().min(Comparator.comparingInt(place -> Math.abs(place.end - end)));
  }
}
