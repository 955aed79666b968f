package org.sayso.engine.resolve;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Counts the readings that lie nearer than some distance, in logarithmic time. */
final class NearerCount {
  private final Set<Reading> readings;
  private final double[] distances;

  NearerCount(List<Reading> readings, ToDoubleFunction<Reading> distance) {
    this.readings = new HashSet<>(readings);
    distances = readings.stream().mapToDouble(distance).sorted().toArray();
  }

  boolean counts(Reading reading) {
    return readings.contains(reading);
  }

  int than(double distance) {
    int at = Arrays.binarySearch(distances, Math.nextDown(distance));
    return at >= 0 ? at : -at - 1;
  }
}
