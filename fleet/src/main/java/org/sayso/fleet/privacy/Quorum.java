package org.sayso.fleet.privacy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.sayso.fleet.screen.Reporter;

/**
 * The k-anonymity threshold. Counts the distinct reporters of each claim, and confirms a claim once
 * {@code k} devices or one publisher have made it.
 */
public final class Quorum<T> {
  private final int k;
  private final Map<T, Set<Reporter>> reporters = new HashMap<>();
  private final Set<T> confirmed = new HashSet<>();

  public Quorum(int k) {
    this.k = k;
  }

  public void add(T claim, Reporter reporter) {
    Set<Reporter> all = reporters.computeIfAbsent(claim, unused -> new HashSet<>());
    all.add(reporter);
    if (reporter.trusted() || all.size() >= k) {
      confirmed.add(claim);
    }
  }

  public int count(T claim) {
    return reporters.getOrDefault(claim, Set.of()).size();
  }

  public boolean confirms(T claim) {
    return confirmed.contains(claim);
  }

  Set<T> confirmed() {
    return confirmed;
  }
}
