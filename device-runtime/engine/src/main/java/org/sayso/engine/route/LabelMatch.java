package org.sayso.engine.route;

import java.util.List;

/**
 * How a label matches a command. The first three masks are of the label's words, and the others of
 * the command's.
 *
 * @param spelled said as they are written, but for their endings or a typo
 * @param said spelled, or said by a synonym
 * @param implied not said, but spoken of, as "volume" is by "louder", or "Never" by any negation
 * @param nearness the share of the label that only word vectors tie to the command
 * @param saying the words that say a word of the label
 * @param implying the other words that speak of one that wasn't said. In "font size small", "small"
 *     is not among them: it is a value, which "Font size" doesn't account for.
 * @param opposed the command has the opposite of a word of the label that wasn't said
 */
record LabelMatch(
    List<Word> label,
    long spelled,
    long said,
    long implied,
    double nearness,
    long saying,
    long implying,
    boolean opposed) {

  /** With this much of it said, a label was said as a whole. */
  static final double WHOLE = 0.75;

  /** With this much of it said, a label was named: "Ann" for "Ann Lee", "three" for "3 columns". */
  static final double HALF = 0.45;

  /** The part of the label's weight that these words of it have. */
  double share(long parts) {
    double all = weight(-1);
    return all == 0 ? 0 : weight(parts) / all;
  }

  double weight(long parts) {
    double sum = 0;
    for (int at = 0; at < label.size(); at++) {
      sum += Masks.has(parts, at) ? weightAt(label, at) : 0;
    }
    return sum;
  }

  /** A label of nothing but padding, such as "About", is still a name. */
  static double weightAt(List<Word> label, int at) {
    return label.size() == 1 ? 1 : label.get(at).weight();
  }

  double saidShare() {
    return share(said);
  }

  boolean lacksANumber() {
    return (Masks.of(label, Word::isNumber) & ~said) != 0;
  }

  boolean isWhole() {
    return saidShare() >= WHOLE && !lacksANumber();
  }

  /**
   * Whether each word that matters was said, up to the first stop word after them: the "Vibrate" of
   * "Vibrate on button press", but both words of "Tracking protection".
   */
  boolean coreIsSaid(long parts) {
    long mattering = Masks.of(label, Word::matters);
    long stops = Masks.of(label, word -> word.weight() == 0) & ~Masks.before(mattering);
    return parts != 0 && Masks.isWithin(mattering & Masks.before(stops), parts);
  }
}
