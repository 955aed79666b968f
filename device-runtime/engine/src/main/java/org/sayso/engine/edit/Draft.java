package org.sayso.engine.edit;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sayso.core.text.Folding;
import org.sayso.engine.language.Dictation;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.Sounds;
import org.sayso.engine.language.TextRange;
import org.sayso.engine.language.Words;

/**
 * A field's text and selection, in UTF-16 units. With nothing selected, both ends are the cursor.
 */
public record Draft(String text, int start, int end) {
  /** With the cursor at the end. */
  public static Draft of(String text) {
    return new Draft(text, text.length(), text.length());
  }

  public boolean hasSelection() {
    return start < end;
  }

  public String selection() {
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
    return startsALine(start) && text.startsWith(" ", end)
        ? select(start, end + 1).insert("")
        : insert("");
  }

  /** Deletes the selected lines, and the line breaks on one side of them. */
  Draft cutLines() {
    int from = start;
    int to = end;
    while (to < text.length() && Character.isWhitespace(text.charAt(to))) {
      to++;
    }
    while (to == text.length() && from > 0 && Character.isWhitespace(text.charAt(from - 1))) {
      from--;
    }
    return select(from, to).insert("");
  }

  private boolean startsALine(int at) {
    return at == 0 || text.charAt(at - 1) == '\n';
  }

  /** Whether a full stop or the like is the last thing before the cursor. */
  boolean followsASentence() {
    return TextUnits.endsASentence(text.substring(0, start));
  }

  /** The place in the same column that many lines down, or up if negative. */
  int stepLines(int count) {
    int line = text.lastIndexOf('\n', end - 1) + 1;
    int column = end - line;
    for (int step = 0; step < Math.abs(count); step++) {
      if (count < 0 ? line == 0 : text.indexOf('\n', line) < 0) {
        return count < 0 ? 0 : text.length();
      }
      line = (count < 0 ? text.lastIndexOf('\n', line - 2) : text.indexOf('\n', line)) + 1;
    }
    int lineEnd = text.indexOf('\n', line);
    int place = Math.min(line + column, lineEnd < 0 ? text.length() : lineEnd);
    return place == 0 ? 0 : moveTo(place - 1).step(TextRange.Unit.CHARACTER, 1);
  }

  /** The start of the unit that many back if negative, else the end of the unit that many on. */
  int step(TextRange.Unit unit, int count) {
    List<Draft> passed =
        TextUnits.of(text, unit).stream()
            .filter(one -> count < 0 ? one.start < start : one.end > end)
            .collect(toList());
    if (Math.abs(count) > passed.size()) {
      return count < 0 ? 0 : text.length();
    }
    return count == 0
        ? start
        : count < 0 ? passed.get(passed.size() + count).start : passed.get(count - 1).end;
  }

  /** Nothing if the text has no such part, or fewer units there than were asked for. */
  Optional<Draft> select(TextRange range) {
    List<Draft> units = TextUnits.of(text, range.unit());
    int begun = (int) units.stream().filter(unit -> unit.start < start).count();
    int reached = (int) units.stream().filter(unit -> unit.start <= start).count();
    int first =
        switch (range.place()) {
          case NTH -> range.ordinal() - 1;
          case LAST -> units.size() - range.count();
          case PREVIOUS -> begun - range.count();
          case NEXT -> (int) units.stream().filter(unit -> unit.start < end).count();
          case CURRENT, UNSTATED -> Math.max(1, reached) - range.count();
        };
    int last = first + range.count() - 1;
    return first < 0 || last >= units.size()
        ? Optional.empty()
        : Optional.of(select(units.get(first).start, units.get(last).end));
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
