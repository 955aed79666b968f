package org.sayso.benchmarks.fit;

import java.util.List;
import java.util.Set;
import org.sayso.core.rank.Features;

/**
 * One choice whose answer is known.
 *
 * @param app where it comes from; validation leaves whole apps out
 * @param candidates the last is "none of these"
 * @param right the places of the candidates that would do
 */
public record Example(String app, List<Features> candidates, Set<Integer> right) {
  public Example {
    if (right.isEmpty()) {
      throw new IllegalArgumentException("an example of " + app + " has no right candidate");
    }
  }

  /** With one right candidate, or with "none of these" for a place of -1. */
  public static Example of(String app, List<Features> candidates, int right) {
    return new Example(app, candidates, Set.of(right < 0 ? candidates.size() - 1 : right));
  }

  int none() {
    return candidates.size() - 1;
  }
}
