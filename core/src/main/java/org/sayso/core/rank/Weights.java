package org.sayso.core.rank;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;

/**
 * A conditional logit model: a candidate's score is the weighted sum of its features, and a softmax
 * turns the scores into probabilities. "None of these" is one more candidate, with features of its
 * own, so that a ranker can say how likely it is that it doesn't know.
 */
public record Weights(Map<String, Double> byFeature) {

  /** Reads a properties file that lies beside a class. */
  public static Weights load(Class<?> beside, String name) {
    Properties file = new Properties();
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      file.load(new InputStreamReader(in, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Double> weights = new HashMap<>();
    file.forEach((key, value) -> weights.put((String) key, Double.valueOf((String) value)));
    return new Weights(weights);
  }

  /** The text that {@link #load} reads. */
  public String toProperties() {
    StringBuilder text = new StringBuilder("# Fitted: see docs/fitting.md.\n");
    new TreeMap<>(byFeature)
        .forEach(
            (name, weight) -> text.append(String.format(Locale.ROOT, "%s=%.3f\n", name, weight)));
    return text.toString();
  }

  public double score(Features candidate) {
    double sum = 0;
    for (Map.Entry<String, Double> feature : candidate.values().entrySet()) {
      sum += feature.getValue() * byFeature.getOrDefault(feature.getKey(), 0.0);
    }
    return sum;
  }

  /** How likely each candidate is to be the right one. */
  public double[] probabilities(List<Features> candidates) {
    return softmax(candidates.stream().mapToDouble(this::score).toArray());
  }

  /** StrictMath, since a snapshot's bytes must not depend on the machine that built it. */
  public static double[] softmax(double[] scores) {
    double highest = Double.NEGATIVE_INFINITY;
    for (double score : scores) {
      highest = Math.max(highest, score);
    }
    double[] shares = new double[scores.length];
    double total = 0;
    for (int i = 0; i < scores.length; i++) {
      shares[i] = StrictMath.exp(scores[i] - highest);
      total += shares[i];
    }
    for (int i = 0; i < shares.length; i++) {
      shares[i] /= total;
    }
    return shares;
  }
}
