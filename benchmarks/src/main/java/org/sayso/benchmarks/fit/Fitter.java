package org.sayso.benchmarks.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.sayso.core.rank.Features;
import org.sayso.core.rank.Weights;

/**
 * Finds the weights that make the right candidates most likely, with an L2 penalty, by Adam on the
 * whole batch. Nothing is random, so the same examples give the same weights.
 */
public final class Fitter {
  private static final int STEPS = 300;
  private static final double FIRST_STEP_SIZE = 0.3;

  // Adam's usual settings.
  private static final double MEAN_DECAY = 0.9;
  private static final double SQUARE_DECAY = 0.999;
  private static final double EPSILON = 1e-8;

  private final Map<String, Integer> columns = new LinkedHashMap<>();
  private final List<Choice> choices = new ArrayList<>();

  private record Choice(List<Row> rows, BitSet right) {}

  /** A candidate's features as a sparse vector. */
  private final class Row {
    final int[] indices;
    final double[] values;

    Row(Features features) {
      features.values().keySet().forEach(name -> columns.putIfAbsent(name, columns.size()));
      indices =
          features.values().keySet().stream().mapToInt(n -> columns.getOrDefault(n, 0)).toArray();
      values = features.values().values().stream().mapToDouble(value -> value).toArray();
    }

    double dot(double[] weights) {
      double sum = 0;
      for (int i = 0; i < indices.length; i++) {
        sum += weights[indices[i]] * values[i];
      }
      return sum;
    }

    void addTo(double[] gradient, double factor) {
      for (int i = 0; i < indices.length; i++) {
        gradient[indices[i]] += factor * values[i];
      }
    }
  }

  private Fitter(List<Example> examples) {
    for (Example example : examples) {
      var right = new BitSet();
      example.right().forEach(right::set);
      choices.add(new Choice(example.candidates().stream().map(Row::new).toList(), right));
    }
  }

  /** A penalty of 1 is a standard normal prior on each weight. */
  public static Weights fit(List<Example> examples, double penalty) {
    return fit(examples, penalty, name -> 0);
  }

  /**
   * Keeps each weight to the sign that {@code signOf} gives its feature: 1, -1, or 0 for either.
   * Overlapping features then can't cancel out in ways that hold only for the examples.
   */
  public static Weights fit(List<Example> examples, double penalty, ToIntFunction<String> signOf) {
    return new Fitter(examples).descend(penalty, signOf);
  }

  private Weights descend(double penalty, ToIntFunction<String> signOf) {
    int[] signs = columns.keySet().stream().mapToInt(signOf).toArray();
    double[] weights = new double[columns.size()];
    double[] mean = new double[weights.length];
    double[] square = new double[weights.length];
    for (int step = 1; step <= STEPS; step++) {
      double[] gradient = gradientAt(weights);
      double size = FIRST_STEP_SIZE * (STEPS - step + 1) / STEPS;
      for (int i = 0; i < weights.length; i++) {
        double slope = gradient[i] + penalty * weights[i];
        mean[i] = MEAN_DECAY * mean[i] + (1 - MEAN_DECAY) * slope;
        square[i] = SQUARE_DECAY * square[i] + (1 - SQUARE_DECAY) * slope * slope;
        double spread = Math.sqrt(square[i] / (1 - Math.pow(SQUARE_DECAY, step))) + EPSILON;
        weights[i] -= size * mean[i] / (1 - Math.pow(MEAN_DECAY, step)) / spread;
        weights[i] = weights[i] * signs[i] < 0 ? 0 : weights[i];
      }
    }
    Map<String, Double> named = new HashMap<>();
    columns.forEach((name, column) -> named.put(name, weights[column]));
    return new Weights(named);
  }

  /** The gradient of the negative log of the probability that the right candidates share. */
  private double[] gradientAt(double[] weights) {
    double[] gradient = new double[weights.length];
    for (Choice choice : choices) {
      double[] scores = new double[choice.rows().size()];
      Arrays.setAll(scores, i -> choice.rows().get(i).dot(weights));
      double[] likely = Weights.softmax(scores);
      double right = 0;
      for (int i = 0; i < likely.length; i++) {
        right += choice.right().get(i) ? likely[i] : 0;
      }
      for (int i = 0; i < likely.length; i++) {
        double wanted = choice.right().get(i) ? likely[i] / right : 0;
        choice.rows().get(i).addTo(gradient, likely[i] - wanted);
      }
    }
    return gradient;
  }
}
