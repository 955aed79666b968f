package org.sayso.engine.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Span;

/** Turns spoken words into the text that they stand for. */
public final class Dictation {
  /** Text to insert, and whether it takes no space before it or after it. */
  public record Piece(String text, boolean clingsLeft, boolean clingsRight) {
    /** With a capital first letter, unless its first word has one of its own, as "iPhone" does. */
    public Piece capitalized() {
      boolean cased = text.codePoints().limit(2).anyMatch(Character::isUpperCase);
      return cased || clingsLeft ? this : new Piece(capitalize(text), clingsLeft, clingsRight);
    }

    static Piece spaced(String text) {
      return new Piece(text.trim(), false, false);
    }
  }

  private enum Modifier {
    CAPITAL,
    LITERAL
  }

  private static final Pattern SENTENCE_ENDED = Pattern.compile("(?s).*([.!?]\n*|\n\n)");

  private final Numbers numbers;
  private final Phrasebook<Piece> marks = new Phrasebook<>();
  private final Phrasebook<Modifier> modifiers = new Phrasebook<>();
  private final Phrasebook<String> characters = new Phrasebook<>();
  private final Phrasebook<String> symbols = new Phrasebook<>();
  private final Phrasebook<Modifier> spellingModifiers = new Phrasebook<>();

  Dictation(Pack pack, Numbers numbers) {
    this.numbers = numbers;
    pack.group("letter").forEach(letter -> characters.add(letter.phrases(), letter.name()));
    for (Pack.Entry mark : pack.group("mark")) {
      characters.add(mark.phrases(), mark.name());
      symbols.add(mark.phrases(), mark.name());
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
    return transcribe(said, Dictation::join);
  }

  /** The same, with a capital after each spoken full stop, question mark or new paragraph. */
  public Piece transcribeSentences(Words said) {
    return transcribe(
        said, (a, b) -> join(a, SENTENCE_ENDED.matcher(a.text).matches() ? b.capitalized() : b));
  }

  private Piece transcribe(Words said, BinaryOperator<Piece> join) {
    List<String> words = said.folded();
    List<Piece> pieces = new ArrayList<>();
    int copied = 0;
    for (int at = 0; at < words.size(); at++) {
      Span<Piece> mark = marks.at(words, at);
      Span<Piece> piece = mark != null ? mark : modifiedWordAt(said, at);
      if (piece != null) {
        pieces.add(Piece.spaced(said.source().substring(copied, said.start(at))));
        pieces.add(piece.value());
        at = piece.to() - 1;
        copied = said.end(at);
      }
    }
    pieces.add(Piece.spaced(said.source().substring(copied)));
    return pieces.stream()
        .filter(piece -> !piece.text.isEmpty())
        .reduce(join)
        .orElse(new Piece("", true, true));
  }

  /**
   * The word after "capital" or "literal". "Literal" is an ordinary word unless a mark's name
   * follows.
   */
  private @Nullable Span<Piece> modifiedWordAt(Words said, int at) {
    Span<Modifier> modifier = modifiers.at(said.folded(), at);
    if (modifier == null || modifier.to() == said.size()) {
      return null;
    }
    int next = modifier.to();
    boolean capital = modifier.value() == Modifier.CAPITAL;
    return capital || marks.at(said.folded(), next) != null
        ? new Span<>(
            Piece.spaced(capital ? capitalize(said.written(next)) : said.written(next)),
            at,
            next + 1)
        : null;
  }

  private static Piece join(Piece a, Piece b) {
    return new Piece(
        a.text + (a.clingsRight || b.clingsLeft ? "" : " ") + b.text, a.clingsLeft, b.clingsRight);
  }

  public static String capitalize(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** What follows "literal", if the words start with it. */
  public Optional<Words> afterLiteral(Words said) {
    Span<Modifier> modifier = modifiers.at(said.folded(), 0);
    return modifier != null && modifier.value() == Modifier.LITERAL && modifier.to() < said.size()
        ? Optional.of(said.slice(modifier.to(), said.size()))
        : Optional.empty();
  }

  /**
   * The words run together, with numbers as digits and marks as signs, as in an amount or an
   * address: "minus two point five" is "-2.5", and "ann at example dot com" is "ann@example.com".
   */
  public String compact(Words said) {
    var text = new StringBuilder();
    int copied = 0;
    for (Span<String> symbol : symbols.findAll(said.folded())) {
      int start = said.start(symbol.from());
      int end = said.end(symbol.to() - 1);
      // The "star" of "star.example" is part of a name.
      if (isGap(said.source(), start - 1) && isGap(said.source(), end)) {
        text.append(withDigits(said.source().substring(copied, start))).append(symbol.value());
        copied = end;
      }
    }
    return text.append(withDigits(said.source().substring(copied))).toString();
  }

  private static boolean isGap(String text, int at) {
    return at < 0 || at >= text.length() || Character.isWhitespace(text.charAt(at));
  }

  private String withDigits(String run) {
    if (run.codePoints().noneMatch(Character::isLetter)) {
      return run.replace(" ", "");
    }
    // Hyphens join number words, as in "twenty-five". Other punctuation has to be kept.
    Optional<String> digits =
        Numbers.hasDigit(run) ? Optional.empty() : numbers.digits(Words.of(run).folded());
    return digits.orElseGet(
        () ->
            String.join("", numbers.cardinalsToDigits(Arrays.asList(run.trim().split(" +", -1)))));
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
        capital = modifier.value() == Modifier.CAPITAL;
        at += modifier.length();
      } else if (character != null) {
        spelled.append(capital ? capitalize(character.value()) : character.value());
        capital = false;
        at += character.length();
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(spelled.toString());
  }

  private @Nullable Span<String> characterAt(Words said, int at) {
    List<String> words = said.folded();
    var named = characters.at(words, at);
    if (named != null) {
      return named;
    }
    String written = said.written(at);
    if (written.codePointCount(0, written.length()) == 1 || Numbers.isDigits(written)) {
      return new Span<>(written, at, at + 1);
    }
    // Two words first, for "twenty one".
    for (int length = Math.min(2, words.size() - at); length > 0; length--) {
      OptionalInt number = numbers.parse(words.subList(at, at + length));
      if (number.isPresent()) {
        return new Span<>(Integer.toString(number.getAsInt()), at, at + length);
      }
    }
    return null;
  }
}
