package org.sayso.core.rank;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What is known of one candidate, as named numbers of about -1 to 1. A missing one counts as 0. */
public final class Features {
  private final Map<String, Double> values = new LinkedHashMap<>();

  public Features put(String name, double value) {
    if (value != 0) {
      values.put(name, value);
    }
    return this;
  }

  public Features put(String name, boolean holds) {
    return put(name, holds ? 1 : 0);
  }

  public Features copy() {
    var copy = new Features();
    copy.values.putAll(values);
    return copy;
  }

  public double get(String name) {
    return values.getOrDefault(name, 0.0);
  }

  public Map<String, Double> values() {
    return Collections.unmodifiableMap(values);
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
