package org.sayso.benchmarks.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.sayso.core.rank.Weights;

/** Cross-validation by app: each example is judged by weights that never saw its app. */
public final class Validation {
  private static final int FOLDS = 5;

  private record Pick(boolean right, boolean none, boolean answerable, double probability) {}

  private final List<Pick> picks = new ArrayList<>();

  public Validation(List<Example> examples, double penalty) {
    this(examples, penalty, name -> 0);
  }

  public Validation(List<Example> examples, double penalty, ToIntFunction<String> signOf) {
    List<String> apps = examples.stream().map(Example::app).distinct().sorted().toList();
    for (int fold = 0; fold < Math.min(FOLDS, apps.size()); fold++) {
      int current = fold;
      Predicate<Example> leftOut = example -> apps.indexOf(example.app()) % FOLDS == current;
      Weights weights =
          Fitter.fit(examples.stream().filter(leftOut.negate()).toList(), penalty, signOf);
      examples.stream().filter(leftOut).forEach(example -> picks.add(pick(example, weights)));
    }
  }

  private static Pick pick(Example example, Weights weights) {
    double[] likely = weights.probabilities(example.candidates());
    int best =
        IntStream.range(0, likely.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> likely[i]))
            .orElseThrow();
    return new Pick(
        example.right().contains(best),
        best == example.none(),
        !example.right().contains(example.none()),
        likely[best]);
  }

  /** Of the examples that have an answer, the share where it is picked with this probability. */
  public double right(double threshold) {
    return (double) count(pick -> acts(pick, threshold) && pick.right()) / count(Pick::answerable);
  }

  /** Of all examples, the share where another candidate is picked with this probability. */
  public double wrong(double threshold) {
    return (double) count(pick -> acts(pick, threshold) && !pick.right()) / picks.size();
  }

  private static boolean acts(Pick pick, double threshold) {
    return !pick.none() && pick.probability() >= threshold;
  }

  private long count(Predicate<Pick> which) {
    return picks.stream().filter(which).count();
  }

  @Override
  public String toString() {
    StringBuilder table = new StringBuilder(picks.size() + " examples, apps left out\n");
    table.append("probability  right %  wrong %\n");
    for (double at : new double[] {0, 0.5, 0.7, 0.8, 0.9, 0.95}) {
      table.append(
          String.format(Locale.ROOT, "%11.2f %8.1f %8.1f\n", at, 100 * right(at), 100 * wrong(at)));
    }
    return table.toString();
  }
}
