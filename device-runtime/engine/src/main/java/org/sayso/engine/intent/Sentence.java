package org.sayso.engine.intent;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.text.Numbers;
import org.sayso.core.text.Span;

/**
 * A tokenised request, with the numbers and {@link SlotVocabulary} phrases found in it. The readers
 * of slots walk it by word position. A position of {@link #NOWHERE} matches nothing, so steps can
 * be chained.
 */
final class Sentence {
  static final int NOWHERE = -1;

  /** Enough for any number that a slot takes, even where each character counts as a word. */
  private static final int MAX_NUMBER_WORDS = 12;

  private static final int MAX_DIGITS = 6;

  private final String text;
  private final SlotVocabulary vocabulary;
  private final List<Token> tokens;
  private final List<String> words;
  private final List<Span<String>> phrases;
  private final List<Span<Integer>> wholeNumbers = new ArrayList<>();

  Sentence(String text, SlotVocabulary vocabulary) {
    this.text = text;
    this.vocabulary = vocabulary;
    tokens = Token.of(text);
    words = tokens.stream().map(Token::folded).collect(toList());
    phrases = vocabulary.findIn(words);
    for (int at = 0; at < words.size(); ) {
      Optional<Span<Integer>> number = readWholeNumber(at);
      number.ifPresent(wholeNumbers::add);
      at = number.map(Span::to).orElse(at + 1);
    }
  }

  private Optional<Span<Integer>> readWholeNumber(int from) {
    if (isDigits(from)) {
      return words.get(from).length() > MAX_DIGITS
          ? Optional.empty()
          : Optional.of(new Span<>(Integer.parseInt(words.get(from)), from, from + 1));
    }
    for (int to = Math.min(size(), from + MAX_NUMBER_WORDS); to > from; to--) {
      OptionalInt value = vocabulary.numbers().parse(words.subList(from, to));
      if (value.isPresent()) {
        return Optional.of(new Span<>(value.getAsInt(), from, to));
      }
    }
    int two = after("amount.two", from);
    return two == NOWHERE ? Optional.empty() : Optional.of(new Span<>(2, from, two));
  }

  int size() {
    return words.size();
  }

  /** Empty outside the sentence. */
  String word(int at) {
    return at < 0 || at >= size() ? "" : words.get(at);
  }

  boolean isDigits(int at) {
    return Numbers.isDigits(word(at));
  }

  boolean isNegative(int at) {
    return word(at - 1).equals("-")
        || word(at - 1).equals("−")
        || before("word.minus", at) != NOWHERE;
  }

  /** Whether one of the marks, and nothing else, stands between digits here and digits before. */
  boolean isJoinedBy(String marks, int at) {
    return isDigits(at - 1)
        && isDigits(at)
        && tokens.get(at).start() == tokens.get(at - 1).end() + 1
        && marks.indexOf(text.charAt(tokens.get(at - 1).end())) >= 0;
  }

  /** The words as they were written. */
  String written(int from, int to) {
    return text.substring(tokens.get(from).start(), tokens.get(to - 1).end());
  }

  List<Span<Integer>> wholeNumbers() {
    return wholeNumbers;
  }

  Optional<Span<Integer>> wholeNumberAt(int at) {
    return wholeNumbers.stream().filter(number -> number.from() == at).findFirst();
  }

  /** The longest phrase here whose id is {@code id}, or starts so if that ends in a dot. */
  Optional<Span<String>> phraseAt(String id, int at) {
    return Span.longest(all(id).filter(phrase -> phrase.from() == at).collect(toList()));
  }

  /** Where a phrase of the id that starts here ends, else {@link #NOWHERE}. */
  int after(String id, int at) {
    return phraseAt(id, at).map(Span::to).orElse(NOWHERE);
  }

  /** Where a phrase of the id that ends here starts, else {@link #NOWHERE}. */
  int before(String id, int at) {
    return all(id).filter(phrase -> phrase.to() == at).findFirst().map(Span::from).orElse(NOWHERE);
  }

  /** Steps forward over a phrase of the id, if one is here. */
  int skip(String id, int at) {
    return Math.max(at, after(id, at));
  }

  /** Steps back over a phrase of the id, if one ends here. */
  int skipBack(String id, int at) {
    int from = before(id, at);
    return from == NOWHERE ? at : from;
  }

  /** Whether a number or any phrase of the vocabulary starts here. */
  boolean isKnown(int at) {
    return wholeNumberAt(at).isPresent()
        || phrases.stream().anyMatch(phrase -> phrase.from() == at);
  }

  boolean has(String id) {
    return all(id).findAny().isPresent();
  }

  /**
   * The phrases of the id, each as the part of its id after the dot. One inside a longer phrase of
   * the same id or of a rival is left out: "tomorrow" in "the day after tomorrow".
   */
  List<Span<String>> mentions(String id, String... rivals) {
    List<Span<String>> competing =
        Stream.concat(Stream.of(id), Stream.of(rivals)).flatMap(this::all).collect(toList());
    return all(id)
        .filter(phrase -> competing.stream().noneMatch(phrase::liesInside))
        .map(phrase -> phrase.withValue(phrase.value().substring(phrase.value().indexOf('.') + 1)))
        .collect(toList());
  }

  /** The longest mention, unless another as long says otherwise. */
  Optional<String> choice(String id, String... rivals) {
    List<Span<String>> mentions = mentions(id, rivals);
    int longest = Span.longest(mentions).map(Span::length).orElse(0);
    Set<String> values =
        mentions.stream()
            .filter(span -> span.length() == longest)
            .map(Span::value)
            .collect(toSet());
    return values.size() == 1 ? values.stream().findAny() : Optional.empty();
  }

  boolean isTagged(String id, String tag) {
    return vocabulary.isTagged(id, tag);
  }

  private Stream<Span<String>> all(String id) {
    boolean group = id.endsWith(".");
    return phrases.stream()
        .filter(phrase -> group ? phrase.value().startsWith(id) : phrase.value().equals(id));
  }
}
