package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.List;

/**
 * The words of a command that say what is wanted of its topic: on or off, this value and not that,
 * or nothing at all. Sets of words are {@link Masks}.
 */
final class Polarity {
  private final List<Long> negations;
  private final long on;
  private final long flip;
  private final long refusal;
  private final long oldValue;
  private final long mattering;

  /** The words at which a negation's reach ends, once it has named something. */
  private final long clauseStarts;

  private final long cues;
  private final boolean question;
  private final boolean toggles;

  Polarity(List<Word> words, RouteVocabulary vocabulary) {
    List<Long> offs = vocabulary.spans(RouteWords.OFF, words);
    long off = Masks.union(offs);
    long all = Masks.range(0, words.size());
    long last = Long.highestOneBit(all);
    long insteads = vocabulary.mask(RouteWords.INSTEAD, words);
    long ons = vocabulary.mask(RouteWords.ON, words) | vocabulary.endingOn(words);
    mattering = Masks.of(words, Word::matters) & ~off & ~ons & ~insteads;
    // "That" and "what" also point and ask, so they open a clause only after a topic.
    long mainClause =
        Masks.before(vocabulary.mask(RouteWords.CLAUSE, words) & ~Masks.before(mattering));
    negations = offs.stream().filter(span -> (span & (mainClause | last)) != 0).collect(toList());
    on = ons & ~off & (mainClause | last);
    flip = vocabulary.mask(RouteWords.FLIP, words) & ~on & ~off;
    toggles = (vocabulary.toggles(words) & 1) != 0;
    question = (vocabulary.mask(RouteWords.QUESTION, words) & 1) != 0;
    refusal =
        vocabulary.refusals(words) & Long.lowestOneBit(Masks.of(words, word -> word.weight() > 0));
    clauseStarts = (vocabulary.mask(RouteWords.VERB, words) | on) & ~off;
    cues = Masks.union(negations) | on | insteads;

    long from = Long.lowestOneBit(vocabulary.mask(RouteWords.FROM, words));
    long to =
        from == 0 || vocabulary.mask(RouteWords.FLIP, words) == 0
            ? 0
            : vocabulary.mask(RouteWords.TO, words) & Masks.after(from);
    long replaced = insteads == 0 ? 0 : Long.lowestOneBit(mattering & Masks.after(insteads));
    oldValue = replaced | (to == 0 ? 0 : Masks.before(to) & Masks.after(from));
  }

  /** The words that only give a direction. */
  long cues() {
    return cues;
  }

  /** Each negation of the main clause. */
  List<Long> negations() {
    return negations;
  }

  /** The words that ask for a switch to be on. */
  long on() {
    return on;
  }

  /** The "monthly" of "change from monthly to yearly" and of "yearly instead of monthly". */
  long oldValue() {
    return oldValue;
  }

  /** "Is vibration off" asks for no change. */
  boolean isQuestion() {
    return question;
  }

  boolean toggles() {
    return toggles;
  }

  /** Whether it opens with "don't" or the like, and that is no word of a label in {@code named}. */
  boolean refuses(long named) {
    return (refusal & ~named) != 0;
  }

  /** "Don't change it". */
  boolean refusesAnyChange(long named) {
    return (refusal << 1 & flip & ~named) != 0;
  }

  /**
   * What the user doesn't want: an old value, and what follows a negation up to the next command. A
   * negation among the words {@code named} is part of a label, and negates nothing.
   */
  long rejected(long named) {
    long rejected = oldValue;
    for (long negation : negations) {
      long topic = Long.lowestOneBit(mattering & Masks.after(negation));
      if ((negation & named) == 0 && topic != 0) {
        rejected |= Masks.after(negation) & Masks.before(clauseStarts & Masks.after(topic));
      }
    }
    return rejected;
  }
}
