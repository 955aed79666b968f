package org.sayso.wiki.answer.rank;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sayso.wiki.answer.page.Corpus;
import org.sayso.wiki.answer.question.Terms;

/**
 * A question's terms, weighted by inverse document frequency (IDF) so that the weights add up to 1.
 */
final class QueryTerms {
  /** "Director" is fair evidence for "directed", but weaker than the word itself. */
  private static final double RELATED_WORD = 0.7;

  private static final Pattern NAME = Pattern.compile("(?<=\\W)[\\p{Lu}\\d][\\p{L}\\d]+");

  private final List<String> inOrder;
  private final Set<String> names = new HashSet<>();
  private final List<String> terms;
  private final double[] weights;

  QueryTerms(Corpus corpus, String question, String language) {
    inOrder = corpus.terms(question, language);
    terms = inOrder.stream().distinct().collect(toList());
    weights =
        terms.stream()
            .mapToDouble(term -> Math.log(1 + (corpus.size() + 1.0) / (corpus.frequency(term) + 1)))
            .toArray();
    for (Matcher name = NAME.matcher(question); name.find(); ) {
      names.addAll(corpus.terms(name.group(), language));
    }
    double sum = Arrays.stream(weights).sum();
    Arrays.setAll(weights, at -> weights[at] / sum);
  }

  Set<String> terms() {
    return new HashSet<>(terms);
  }

  /** For each term, how far the text has it, from 0 to 1. */
  double[] foundIn(List<String> text) {
    double[] found = new double[terms.size()];
    for (int at = 0; at < found.length; at++) {
      String term = terms.get(at);
      if (text.contains(term)) {
        found[at] = 1;
      } else if (text.stream().anyMatch(word -> Terms.areSimilar(word, term))) {
        found[at] = RELATED_WORD;
      }
    }
    return found;
  }

  static double[] either(double[] one, double[] other) {
    double[] found = new double[one.length];
    Arrays.setAll(found, at -> Math.max(one[at], other[at]));
    return found;
  }

  /** The weighted share of the question, given what {@link #foundIn} found. */
  double share(double[] found) {
    return IntStream.range(0, found.length).mapToDouble(at -> found[at] * weights[at]).sum();
  }

  /** Whether a capitalised word or a number of the question was not found. */
  boolean lacksName(double[] found) {
    return IntStream.range(0, found.length)
        .anyMatch(at -> found[at] == 0 && names.contains(terms.get(at)));
  }

  /** The share of the question's term bigrams that the text has too. */
  double bigramsIn(List<String> text) {
    int pairs = 0;
    for (int at = 1; at < inOrder.size(); at++) {
      pairs += Collections.indexOfSubList(text, inOrder.subList(at - 1, at + 1)) < 0 ? 0 : 1;
    }
    return pairs / Math.max(1.0, inOrder.size() - 1);
  }
}
