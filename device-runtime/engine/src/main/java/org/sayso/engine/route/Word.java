package org.sayso.engine.route;

import java.util.Set;
import org.sayso.core.text.Numbers;

/**
 * A word of a command or label, in the forms that are compared.
 *
 * @param weight 0 for a stop word, {@link #WEAK}, or 1
 * @param meanings its stem and each group of synonyms that it is in, alone or as part of a phrase
 * @param topics the stems of the words that it speaks of, as "louder" does of "volume"
 * @param negates it is, or is part of, a negation
 */
record Word(
    String text,
    String stem,
    double weight,
    Set<String> meanings,
    Set<String> topics,
    boolean negates) {
  /** The weight of a word such as "open" or "page", which is as often padding as part of a name. */
  static final double WEAK = 0.3;

  boolean isNumber() {
    return Numbers.isDigits(text);
  }

  /** Whether it is more than padding. */
  boolean matters() {
    return weight > WEAK;
  }
}
