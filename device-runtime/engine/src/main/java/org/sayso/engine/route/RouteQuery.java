package org.sayso.engine.route;

import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sayso.core.text.Typos;
import org.sayso.engine.route.RouteVocabulary.Word;

/**
 * A command's words, to be matched against labels. A set of them is a bit mask in a {@code long},
 * with the first word as the lowest bit.
 */
final class RouteQuery {
  /** Longer than any command, and within a mask's bits. */
  static final int MAX_WORDS = 40;

  /** A synonym or a typo is weaker evidence than the word itself. */
  private static final double INEXACT_STRENGTH = 0.85;

  private static final int MIN_TYPO_LENGTH = 5;
  private static final int MIN_APP_NAME_LENGTH = 4;

  /**
   * How a label matches the query.
   *
   * @param words of the query that it accounts for
   * @param share of the label that was said; 0 if it has a number that wasn't
   * @param unsaid the weight of the rest of the label
   */
  record LabelMatch(long words, double share, double unsaid) {
    static final LabelMatch NONE = new LabelMatch(0, 0, 0);
  }

  /** {@code inside} says that a longer word of the query starts or ends with the word. */
  private record WordMatch(long words, double strength, boolean inside) {}

  private final List<Word> words;
  private final RouteVocabulary vocabulary;
  private final Set<String> appStems;
  private final double[] weights;
  private final Map<String, WordMatch> found = new HashMap<>();
  private final Polarity polarity;
  private final long oldValue;
  private final long verbs;

  /** {@code appStems} are those of all labels. A word among them is never taken for a typo. */
  RouteQuery(String said, String packageName, RouteVocabulary vocabulary, Set<String> appStems) {
    this.vocabulary = vocabulary;
    this.appStems = appStems;
    words = vocabulary.read(said);
    weights = new double[words.size()];
    polarity = new Polarity(words, vocabulary);
    long from = Long.lowestOneBit(vocabulary.mask("from", words));
    verbs = vocabulary.mask("verb", words);
    long to = vocabulary.mask("to", words);
    long toAfterFrom = from == 0 ? 0 : Long.lowestOneBit(to & -from);
    oldValue = toAfterFrom == 0 ? 0 : toAfterFrom - from;
    for (int at = 0; at < weights.length; at++) {
      Word word = words.get(at);
      boolean appName =
          word.text().length() >= MIN_APP_NAME_LENGTH && packageName.contains(word.stem());
      weights[at] =
          Math.min(word.weight(), appName || has(oldValue, at) ? RouteVocabulary.WEAK : 1);
    }
  }

  private static boolean has(long mask, int at) {
    return (mask >>> at & 1) != 0;
  }

  /** The old value in "from monthly to yearly". */
  long oldValue() {
    return oldValue;
  }

  Polarity polarity() {
    return polarity;
  }

  /**
   * Whether the label opens with an unsaid negation: "Hide the dock", when only the dock was named.
   */
  boolean leavesOutTheNegationOf(List<Word> label) {
    List<Long> offs = vocabulary.spans("off", label);
    return !offs.isEmpty()
        && has(offs.get(0), 0)
        && find(label.get(Long.bitCount(offs.get(0)) - 1)).words == 0;
  }

  /** Whether a word of the name was only nearly said: Maria is not Mario, nor Jan Jane. */
  boolean onlyResembles(List<Word> name) {
    return name.stream()
        .filter(part -> part.weight() > 0 && find(part).words != 0)
        .anyMatch(part -> words.stream().noneMatch(word -> isOrOwns(word.text(), part.text())));
  }

  /** Folding makes "anns" of "Ann's". */
  private static boolean isOrOwns(String word, String name) {
    return word.equals(name) || word.equals(name + "s");
  }

  /** Overheard talk starts with a word that is neither a verb of commands nor on the route. */
  boolean opensAsACommand(long named) {
    int first = 0;
    while (first + 1 < words.size() && words.get(first).weight() == 0) {
      first++;
    }
    return has(named | verbs, first) || words.get(first).weight() <= RouteVocabulary.WEAK;
  }

  double weight(long mask) {
    double sum = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      sum += weights[Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /**
   * The share of the query's weight that these words have. Weak words that are left over don't
   * count.
   */
  double coverage(long mask) {
    double missed = 0;
    for (int at = 0; at < weights.length; at++) {
      missed += isLeftOver(mask, at) ? weights[at] : 0;
    }
    return mask == 0 ? 0 : weight(mask) / Math.max(Double.MIN_VALUE, weight(mask) + missed);
  }

  /** The words that matter and are not in the mask. */
  List<String> leftOver(long mask) {
    return IntStream.range(0, words.size())
        .filter(at -> isLeftOver(mask, at))
        .mapToObj(at -> words.get(at).text())
        .collect(toList());
  }

  private boolean isLeftOver(long mask, int at) {
    return !has(mask, at) && weights[at] > RouteVocabulary.WEAK;
  }

  LabelMatch match(List<Word> label) {
    long mask = 0;
    double said = 0;
    double all = 0;
    boolean otherNumber = false;
    for (int at = 0; at < label.size(); at++) {
      Word word = label.get(at);
      WordMatch match = found.computeIfAbsent(word.text(), unused -> find(word));
      match = match.words == 0 && match.inside ? inCompound(label, at) : match;
      // A label of nothing but padding, such as "About", is still a name.
      double weight = label.size() == 1 ? 1 : word.weight();
      mask |= weight > 0 ? match.words : 0;
      said += weight * match.strength;
      all += weight;
      otherNumber |= word.isNumber() && match.words == 0;
    }
    return mask == 0
        ? LabelMatch.NONE
        : new LabelMatch(mask, otherNumber ? 0 : said / all, all - said);
  }

  private WordMatch find(Word wanted) {
    long same = 0;
    long inexact = 0;
    for (int at = 0; at < words.size(); at++) {
      Word word = words.get(at);
      if (word.stem().equals(wanted.stem())) {
        same |= 1L << at;
      } else if (at > 0 && !word.isNumber() && isJoined(words.get(at - 1), word, wanted)) {
        same |= 3L << (at - 1);
      } else if (!Collections.disjoint(word.meanings(), wanted.meanings())
          || (!appStems.contains(word.stem())
              && Typos.withinOneEdit(word.text(), wanted.text(), MIN_TYPO_LENGTH))) {
        inexact |= 1L << at;
      }
    }
    return new WordMatch(
        same | inexact,
        same != 0 ? 1 : inexact != 0 ? INEXACT_STRENGTH : 0,
        words.stream()
            .anyMatch(
                word ->
                    word.stem().startsWith(wanted.text()) || word.stem().endsWith(wanted.stem())));
  }

  /** "Fontsize" for "Font size". */
  private WordMatch inCompound(List<Word> label, int part) {
    for (int at = 0; at < words.size(); at++) {
      if ((part > 0 && isJoined(label.get(part - 1), label.get(part), words.get(at)))
          || (part + 1 < label.size()
              && isJoined(label.get(part), label.get(part + 1), words.get(at)))) {
        return new WordMatch(1L << at, 1, true);
      }
    }
    return new WordMatch(0, 0, true);
  }

  private static boolean isJoined(Word first, Word second, Word whole) {
    return !whole.isNumber()
        && whole.stem().length() == first.text().length() + second.stem().length()
        && whole.stem().startsWith(first.text())
        && whole.stem().endsWith(second.stem());
  }
}
