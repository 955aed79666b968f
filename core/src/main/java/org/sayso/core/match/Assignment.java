package org.sayso.core.match;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sayso.core.rank.Weights;

/**
 * How likely each old element is to be each of its candidates, given that no two can be the same
 * new one. Each old element shares out its belief among its candidates, and then each candidate
 * among those that want it: one pass of belief propagation over a one-to-one assignment.
 */
public final class Assignment {
  /** Keeps the odds of a certain pair finite. */
  private static final double LEAST_DOUBT = 1e-12;

  /** An old element's likeliest successor. */
  public record Pick(Element old, Element now, double probability) {
    /** A match for each node of the old element. */
    public List<Match> parts() {
      return NodePairs.ofParts(old, now, probability);
    }
  }

  private final Map<Element, Map<Element, Double>> probabilities = new LinkedHashMap<>();

  /** For each new element, how likely it is to be anybody's successor. */
  private final Map<Element, Double> claims = new HashMap<>();

  public Assignment(List<Choice> choices, Weights weights) {
    Map<Element, Double> demand = new HashMap<>();
    for (Choice choice : choices) {
      Map<Element, Double> row = new LinkedHashMap<>();
      probabilities.put(choice.old(), row);
      double[] likely = weights.probabilities(choice.features());
      for (int i = 0; i < choice.candidates().size(); i++) {
        double odds = likely[i] / Math.max(1 - likely[i], LEAST_DOUBT);
        row.put(choice.candidates().get(i), odds);
        demand.merge(choice.candidates().get(i), odds, Double::sum);
      }
    }
    for (Map<Element, Double> row : probabilities.values()) {
      row.replaceAll((now, odds) -> odds / (1 + demand.getOrDefault(now, 0.0)));
      row.forEach((now, probability) -> claims.merge(now, probability, Double::sum));
    }
  }

  double probability(Element old, Element now) {
    return probabilities.getOrDefault(old, Map.of()).getOrDefault(now, 0.0);
  }

  /** How likely the new element is to be the successor of another than {@code old}. */
  double claimedByOthers(Element old, Element now) {
    return Math.max(0, claims.getOrDefault(now, 0.0) - probability(old, now));
  }

  /** The pairs that are at least this likely, which must be over a half, in the old order. */
  public Map<Element, Pick> picks(double threshold) {
    Map<Element, Pick> picks = new LinkedHashMap<>();
    probabilities.forEach(
        (old, row) ->
            row.forEach(
                (now, probability) -> {
                  if (probability >= threshold) {
                    picks.put(old, new Pick(old, now, probability));
                  }
                }));
    return picks;
  }
}
