package org.sayso.core.ava;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sayso.core.text.Folding;
import org.sayso.core.text.Stemmer;

/** Tells English labels that mean the reverse of each other, however alike they read. */
public final class Opposites {
  private static final String NEGATIONS_ID = "opposite.not";
  private static final List<String> REVERSING_PREFIXES = List.of("un", "dis", "de", "in");

  /** Enough that "unit" is not the reverse of "it". */
  private static final int MIN_LENGTH_AFTER_PREFIX = 3;

  private static final Set<String> NEGATIONS = new HashSet<>();
  private static final SetMultimap<String, String> OPPOSITES = HashMultimap.create();

  /** The same pairs as they are written. */
  private static final SetMultimap<String, String> AS_WORDS = LinkedHashMultimap.create();

  static {
    for (AvaFile.Intent entry : AvaFile.builtIn("opposites").intents()) {
      for (String phrase : entry.phrases()) {
        String word = Folding.fold(phrase);
        if (entry.id().equals(NEGATIONS_ID)) {
          NEGATIONS.add(word);
        }
        for (String reverse : entry.tags()) {
          AS_WORDS.put(word, reverse);
          AS_WORDS.put(reverse, word);
          OPPOSITES.put(Stemmer.stem(word), Stemmer.stem(reverse));
          OPPOSITES.put(Stemmer.stem(reverse), Stemmer.stem(word));
        }
      }
    }
  }

  private Opposites() {}

  /** Whether a folded word that only one of them has reverses the other. */
  public static boolean differInSense(Set<String> a, Set<String> b) {
    Set<String> onlyA = Sets.difference(a, b);
    Set<String> onlyB = Sets.difference(b, a);
    boolean oneIsNegated =
        Collections.disjoint(a, NEGATIONS) != Collections.disjoint(b, NEGATIONS)
            && onlyA.size() < a.size();
    return oneIsNegated
        || onlyA.stream().anyMatch(x -> onlyB.stream().anyMatch(y -> areOpposite(x, y)));
  }

  /** What may reverse a folded word. Many are no words at all, such as "untap". */
  public static List<String> of(String word) {
    List<String> opposites = new ArrayList<>(AS_WORDS.get(word));
    for (String prefix : REVERSING_PREFIXES) {
      String other = word.startsWith(prefix) ? word.substring(prefix.length()) : prefix + word;
      if (isPrefixed(word, other) || isPrefixed(other, word)) {
        opposites.add(other);
      }
    }
    return opposites;
  }

  private static boolean areOpposite(String a, String b) {
    return OPPOSITES.containsEntry(Stemmer.stem(a), Stemmer.stem(b))
        || isPrefixed(a, b)
        || isPrefixed(b, a);
  }

  private static boolean isPrefixed(String longer, String word) {
    return word.length() >= MIN_LENGTH_AFTER_PREFIX
        && longer.endsWith(word)
        && REVERSING_PREFIXES.contains(longer.substring(0, longer.length() - word.length()));
  }
}
