package org.sayso.engine.route;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sayso.engine.route.RouteVocabulary.Word;

/**
 * Whether a command asks for on, off or no change. Sets of words are bit masks, as in {@link
 * RouteQuery}. Throughout, {@code named} are the words that labels on the route account for: the
 * "off" of a label "Screen off animation" negates nothing.
 */
final class Polarity {
  private final RouteVocabulary vocabulary;
  private final List<Long> offPhrases;
  private final long on;
  private final long off;
  private final long flip;
  private final long to;
  private final long refusal;
  private final boolean question;

  /** All but the stop words. The "do" of "do not disturb" is not among them. */
  private final long contentWords;

  Polarity(List<Word> words, RouteVocabulary vocabulary) {
    this.vocabulary = vocabulary;
    offPhrases = vocabulary.spans("off", words);
    on = vocabulary.mask("on", words);
    off = vocabulary.mask("off", words);
    flip = vocabulary.mask("flip", words);
    to = vocabulary.mask("to", words);
    question = (vocabulary.mask("question", words) & 1) != 0;
    contentWords =
        IntStream.range(0, words.size())
            .filter(at -> words.get(at).weight() > 0)
            .mapToLong(at -> 1L << at)
            .sum();
    refusal = vocabulary.mask("no", words) & Long.lowestOneBit(contentWords);
  }

  /** The words that ask for on or off. */
  long switching() {
    return on | off;
  }

  /** Whether it opens with "don't" or the like. */
  boolean refuses(long named) {
    return (refusal & ~named) != 0;
  }

  /** "Is vibration off" asks for no change. */
  boolean isQuestion() {
    return question;
  }

  /** In "disable screen off animation" the label accounts for one of the two, and not for both. */
  int negations(long named, List<Word> label) {
    int inLabels =
        (int) offPhrases.stream().filter(span -> (span & contentWords & ~named) == 0).count();
    return offPhrases.size()
        - (inLabels < 2
            ? inLabels
            : Math.min(inLabels, Math.max(1, vocabulary.spans("off", label).size())));
  }

  /**
   * What is wanted of a switch or option. Nothing for "don't turn it off", "don't change it" and
   * "turn on this and not that".
   *
   * @param isOldValue it is the old value of "change it from twice to once"
   * @param reversed its label opens with a "Hide" or the like that wasn't said
   */
  Optional<DesiredState> desiredState(
      long named, List<Word> label, boolean isOldValue, boolean reversed) {
    int negations = negations(named, label);
    long against = off & contentWords & ~named;
    long inFavour = on & ~named;
    boolean flips = (flip & ~named) != 0;
    if (negations > 1
        || (refuses(named) && (negations == 0 || (against << 1 & flip & ~named) != 0))
        || (inFavour != 0 && Long.lowestOneBit(inFavour) < Long.lowestOneBit(against))) {
      return Optional.empty();
    }
    if (negations == 1 || (isOldValue && flips)) {
      return Optional.of(reversed ? DesiredState.ON : DesiredState.OFF);
    }
    if (inFavour == 0 && (reversed || (flips && (to & ~named) == 0))) {
      return Optional.of(DesiredState.FLIP);
    }
    return Optional.of(reversed ? DesiredState.OFF : DesiredState.ON);
  }
}
