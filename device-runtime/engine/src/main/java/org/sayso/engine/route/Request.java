package org.sayso.engine.route;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.text.Typos;

/** A command's words. Sets of them are bit masks, the first word being the lowest bit. */
final class Request {
  /** Longer than any command, and within a mask's bits. */
  static final int MAX_WORDS = 40;

  /** A synonym or a slip is weaker evidence than the word itself. */
  private static final double BY_LIKENESS = 0.85;

  private static final int MIN_TYPO_LENGTH = 5;
  private static final int MIN_APP_NAME_LENGTH = 4;

  /**
   * How a label meets the request.
   *
   * @param words of the request that it accounts for
   * @param share of the label that was said; 0 if it has a number that wasn't
   * @param unsaid the weight of the rest of the label
   */
  record Hit(long words, double share, double unsaid) {
    static final Hit NONE = new Hit(0, 0, 0);
  }

  /** {@code inside} says that a longer word of the request starts or ends with the word. */
  private record Found(long words, double strength, boolean inside) {}

  private final List<Wording.Word> words;
  private final Wording wording;
  private final Set<String> appStems;
  private final double[] weights;
  private final Map<String, Found> found = new HashMap<>();
  private final Stance stance;
  private final long former;
  private final long verbs;

  /** {@code appStems} are those of all labels. A word among them is never taken for a slip. */
  Request(String said, String packageName, Wording wording, Set<String> appStems) {
    this.wording = wording;
    this.appStems = appStems;
    words = wording.read(said);
    weights = new double[words.size()];
    stance = new Stance(words, wording);
    long from = Long.lowestOneBit(wording.mask("from", words));
    verbs = wording.mask("verb", words);
    long to = wording.mask("to", words);
    long turn = from == 0 ? 0 : Long.lowestOneBit(to & -from);
    former = turn == 0 ? 0 : turn - from;
    for (int at = 0; at < weights.length; at++) {
      Wording.Word word = words.get(at);
      boolean appName =
          word.text().length() >= MIN_APP_NAME_LENGTH && packageName.contains(word.stem());
      weights[at] = Math.min(word.weight(), appName || has(former, at) ? Wording.LIGHT : 1);
    }
  }

  private static boolean has(long mask, int at) {
    return (mask >>> at & 1) != 0;
  }

  /** The old value in "from monthly to yearly". */
  long former() {
    return former;
  }

  Stance stance() {
    return stance;
  }

  /** "Hide the dock" means the opposite of a command that names only the dock. */
  boolean leavesOutTheNegationOf(List<Wording.Word> label) {
    List<Long> offs = wording.spans("off", label);
    return !offs.isEmpty()
        && has(offs.get(0), 0)
        && find(label.get(Long.bitCount(offs.get(0)) - 1)).words == 0;
  }

  /** Whether a word of the name was only nearly said: Maria is not Mario, nor Jan Jane. */
  boolean bends(List<Wording.Word> name) {
    return name.stream()
        .filter(part -> part.weight() > 0 && find(part).words != 0)
        .anyMatch(part -> words.stream().noneMatch(word -> isOrOwns(word.text(), part.text())));
  }

  /** Folding makes "anns" of "Ann's". */
  private static boolean isOrOwns(String word, String name) {
    return word.equals(name) || word.equals(name + "s");
  }

  /** Talk in the room starts with a word that is neither a verb of commands nor on the route. */
  boolean opensAsACommand(long named) {
    int first = 0;
    while (first + 1 < words.size() && words.get(first).weight() == 0) {
      first++;
    }
    return has(named | verbs, first) || words.get(first).weight() <= Wording.LIGHT;
  }

  double weight(long mask) {
    double sum = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      sum += weights[Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /** The share of the request that the words are. Padding counts only where it is among them. */
  double coverage(long mask) {
    double missed = 0;
    for (int at = 0; at < weights.length; at++) {
      missed += !has(mask, at) && weights[at] > Wording.LIGHT ? weights[at] : 0;
    }
    return mask == 0 ? 0 : weight(mask) / Math.max(Double.MIN_VALUE, weight(mask) + missed);
  }

  Hit meet(List<Wording.Word> label) {
    long mask = 0;
    double said = 0;
    double all = 0;
    boolean otherNumber = false;
    for (int at = 0; at < label.size(); at++) {
      Wording.Word word = label.get(at);
      Found match = found.computeIfAbsent(word.text(), unused -> find(word));
      match = match.words == 0 && match.inside ? inCompound(label, at) : match;
      // A label of nothing but padding, such as "About", is still a name.
      double weight = label.size() == 1 ? 1 : word.weight();
      mask |= weight > 0 ? match.words : 0;
      said += weight * match.strength;
      all += weight;
      otherNumber |= word.isNumber() && match.words == 0;
    }
    return mask == 0 ? Hit.NONE : new Hit(mask, otherNumber ? 0 : said / all, all - said);
  }

  private Found find(Wording.Word wanted) {
    long same = 0;
    long alike = 0;
    for (int at = 0; at < words.size(); at++) {
      Wording.Word word = words.get(at);
      if (word.stem().equals(wanted.stem())) {
        same |= 1L << at;
      } else if (at > 0 && !word.isNumber() && isJoined(words.get(at - 1), word, wanted)) {
        same |= 3L << (at - 1);
      } else if (!Collections.disjoint(word.meanings(), wanted.meanings())
          || (!appStems.contains(word.stem())
              && Typos.withinOneEdit(word.text(), wanted.text(), MIN_TYPO_LENGTH))) {
        alike |= 1L << at;
      }
    }
    return new Found(
        same | alike,
        same != 0 ? 1 : alike != 0 ? BY_LIKENESS : 0,
        words.stream()
            .anyMatch(
                word ->
                    word.stem().startsWith(wanted.text()) || word.stem().endsWith(wanted.stem())));
  }

  /** "Fontsize" for "Font size". */
  private Found inCompound(List<Wording.Word> label, int part) {
    for (int at = 0; at < words.size(); at++) {
      if ((part > 0 && isJoined(label.get(part - 1), label.get(part), words.get(at)))
          || (part + 1 < label.size()
              && isJoined(label.get(part), label.get(part + 1), words.get(at)))) {
        return new Found(1L << at, 1, true);
      }
    }
    return new Found(0, 0, true);
  }

  private static boolean isJoined(Wording.Word first, Wording.Word second, Wording.Word whole) {
    return !whole.isNumber()
        && whole.stem().length() == first.text().length() + second.stem().length()
        && whole.stem().startsWith(first.text())
        && whole.stem().endsWith(second.stem());
  }
}
