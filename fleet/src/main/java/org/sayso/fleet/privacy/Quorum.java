package org.sayso.fleet.privacy;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.Set;
import org.sayso.fleet.screen.Reporter;

/**
 * The k-anonymity threshold. Counts the distinct reporters of each claim, and confirms a claim once
 * {@code k} devices or one publisher have made it.
 */
public final class Quorum<T> {
  private final int k;
  private final SetMultimap<T, Reporter> reporters = HashMultimap.create();
  private final Set<T> confirmed = new HashSet<>();

  public Quorum(int k) {
    this.k = k;
  }

  public void add(T claim, Reporter reporter) {
    reporters.put(claim, reporter);
    if (reporter.trusted() || count(claim) >= k) {
      confirmed.add(claim);
    }
  }

  public int count(T claim) {
    return reporters.get(claim).size();
  }

  public boolean confirms(T claim) {
    return confirmed.contains(claim);
  }

  Set<T> confirmed() {
    return confirmed;
  }
}
