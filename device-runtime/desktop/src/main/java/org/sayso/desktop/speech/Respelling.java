package org.sayso.desktop.speech;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes words that the model doesn't know with words that it does. */
final class Respelling {
  private static final Pattern PLAIN = Pattern.compile("[a-z']{1,30}");
  private static final Pattern CONTRACTION = Pattern.compile("(?<=n)(?=t$)|(?=(s|m|d|re|ve|ll)$)");
  private static final Pattern VOWEL = Pattern.compile("[aeiouy]");

  /** Shorter pieces are mostly abbreviations, which sound nothing like their letters in a word. */
  private static final int MIN_PIECE = 3;

  /** People spell out an unknown word of up to this length. */
  private static final int MAX_SPELLED = 5;

  private final Predicate<String> known;

  Respelling(Predicate<String> known) {
    this.known = known;
  }

  /** "won't" for "wont", "con fig" for "config", "h t t p" for "http"; nothing if none will do. */
  Optional<String> of(String word) {
    if (!PLAIN.matcher(word).matches()) {
      return Optional.empty();
    }
    return Stream.of(word, CONTRACTION.matcher(word).replaceFirst("'"))
        .filter(known)
        .findFirst()
        .or(() -> pieces(word))
        .or(
            () ->
                Optional.of(word).filter(w -> w.length() <= MAX_SPELLED).map(Respelling::letters));
  }

  private static String letters(String word) {
    return word.chars()
        .filter(Character::isLetter)
        .mapToObj(Character::toString)
        .collect(joining(" "));
  }

  /** The longest known start whose rest can be split too. */
  private Optional<String> pieces(String word) {
    if (isPiece(word)) {
      return Optional.of(word);
    }
    for (int cut = word.length() - MIN_PIECE; cut >= MIN_PIECE; cut--) {
      String start = word.substring(0, cut);
      Optional<String> rest = isPiece(start) ? pieces(word.substring(cut)) : Optional.empty();
      if (rest.isPresent()) {
        return Optional.of(start + " " + rest.get());
      }
    }
    return Optional.empty();
  }

  private boolean isPiece(String piece) {
    return VOWEL.matcher(piece).find() && known.test(piece);
  }
}
