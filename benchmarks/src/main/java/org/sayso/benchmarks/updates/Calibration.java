package org.sayso.benchmarks.updates;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How often a match is right, by the probability that it was given. */
final class Calibration {
  static final double LOWEST = 0.5;
  private static final double[] BANDS = {LOWEST, 0.6, 0.7, 0.85, 0.95, 1.01};

  private record Pick(double probability, boolean right) {}

  private final List<Pick> picks = new ArrayList<>();
  private int elements;
  private int survivors;

  void addElement(boolean survives) {
    elements++;
    survivors += survives ? 1 : 0;
  }

  void addPick(double probability, boolean right) {
    picks.add(new Pick(probability, right));
  }

  private long count(double from, double to, boolean right) {
    return picks.stream()
        .filter(pick -> pick.right == right && pick.probability >= from && pick.probability < to)
        .count();
  }

  @Override
  public String toString() {
    var table = new StringBuilder(elements + " in all, " + survivors + " with a successor\n");
    table.append("probability  found %  wrong %  right % up to the next line\n");
    for (int band = 0; band + 1 < BANDS.length; band++) {
      double from = BANDS[band];
      long right = count(from, BANDS[band + 1], true);
      table.append(
          String.format(
              Locale.ROOT,
              "%11.2f %8.1f %8.2f %8.1f\n",
              from,
              100.0 * count(from, 2, true) / survivors,
              100.0 * count(from, 2, false) / elements,
              100.0 * right / (right + count(from, BANDS[band + 1], false))));
    }
    return table.toString();
  }
}
