package org.sayso.engine.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;

/** Turns spoken words into the text that they stand for. */
public final class Dictation {
  /** Text to insert, and whether it takes no space before it or after it. */
  public record Piece(String text, boolean clingsLeft, boolean clingsRight) {}

  private enum Modifier {
    CAPITAL,
    LITERAL
  }

  private final Numbers numbers;
  private final Phrasebook<Piece> marks = new Phrasebook<>();
  private final Phrasebook<Modifier> modifiers = new Phrasebook<>();
  private final Phrasebook<String> characters = new Phrasebook<>();
  private final Phrasebook<Modifier> spellingModifiers = new Phrasebook<>();

  Dictation(Pack pack, Numbers numbers) {
    this.numbers = numbers;
    pack.group("letter").forEach(letter -> characters.add(letter.phrases(), letter.name()));
    for (Pack.Entry mark : pack.group("mark")) {
      characters.add(mark.phrases(), mark.name());
      if (!mark.tags().contains("spelling")) {
        marks.add(
            mark.phrases(),
            new Piece(mark.name(), mark.tags().contains("left"), mark.tags().contains("right")));
      }
    }
    pack.group("modifier", Modifier.class)
        .forEach(
            (modifier, entry) -> {
              spellingModifiers.add(entry.phrases(), modifier);
              if (!entry.tags().contains("spelling")) {
                modifiers.add(entry.phrases(), modifier);
              }
            });
  }

  /** Running text. It stays as it was written, but for the names of punctuation marks. */
  public Piece transcribe(Words said) {
    List<String> words = said.folded();
    List<Piece> pieces = new ArrayList<>();
    int copied = 0;
    for (int at = 0; at < words.size(); ) {
      var mark = marks.at(words, at);
      var modifier = modifiers.at(words, at);
      Piece piece;
      int length;
      if (mark != null) {
        piece = mark.meaning();
        length = mark.length();
      } else if (modifier != null && applies(modifier, words, at)) {
        length = modifier.length() + 1;
        String word =
            said.source().substring(said.start(at + length - 1), said.end(at + length - 1));
        piece =
            new Piece(
                modifier.meaning() == Modifier.CAPITAL ? capitalize(word) : word, false, false);
      } else {
        at++;
        continue;
      }
      pieces.add(new Piece(said.source().substring(copied, said.start(at)).trim(), false, false));
      pieces.add(piece);
      at += length;
      copied = said.end(at - 1);
    }
    pieces.add(new Piece(said.source().substring(copied).trim(), false, false));
    return pieces.stream()
        .filter(piece -> !piece.text.isEmpty())
        .reduce(Dictation::join)
        .orElse(new Piece("", true, true));
  }

  /** "Literal" is an ordinary word unless the name of a mark follows. */
  private boolean applies(Phrasebook.Hit<Modifier> modifier, List<String> words, int at) {
    int next = at + modifier.length();
    return next < words.size()
        && (modifier.meaning() == Modifier.CAPITAL || marks.at(words, next) != null);
  }

  private static Piece join(Piece a, Piece b) {
    return new Piece(
        a.text + (a.clingsRight || b.clingsLeft ? "" : " ") + b.text, a.clingsLeft, b.clingsRight);
  }

  public static String capitalize(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** Letters, digits and marks, one by one. Nothing if any word is none of those. */
  public Optional<String> spell(Words said) {
    List<String> words = said.folded();
    var spelled = new StringBuilder();
    boolean capital = false;
    for (int at = 0; at < words.size(); ) {
      var modifier = spellingModifiers.at(words, at);
      var character = modifier == null ? characterAt(said, at) : null;
      if (modifier != null) {
        capital = modifier.meaning() == Modifier.CAPITAL;
        at += modifier.length();
      } else if (character != null) {
        spelled.append(capital ? capitalize(character.meaning()) : character.meaning());
        capital = false;
        at += character.length();
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(spelled.toString());
  }

  private Phrasebook.@Nullable Hit<String> characterAt(Words said, int at) {
    List<String> words = said.folded();
    var named = characters.at(words, at);
    if (named != null) {
      return named;
    }
    String written = said.source().substring(said.start(at), said.end(at));
    if (written.codePointCount(0, written.length()) == 1 || Numbers.isDigits(written)) {
      return new Phrasebook.Hit<>(written, 1);
    }
    // Two words first, for "twenty one".
    for (int length = Math.min(2, words.size() - at); length > 0; length--) {
      OptionalInt number = numbers.parse(words.subList(at, at + length));
      if (number.isPresent()) {
        return new Phrasebook.Hit<>(Integer.toString(number.getAsInt()), length);
      }
    }
    return null;
  }
}
