package org.sayso.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.sayso.core.screen.Anchor;

/**
 * One version of an app, and which of its elements may be published: those whose words are, and
 * that a publisher or {@code k} devices saw.
 *
 * @param screens one visit for each screen that is sure enough to find migrations on
 */
record Release(
    long versionCode,
    List<Visit> visits,
    List<Visit> screens,
    Set<String> hashes,
    Set<Anchor> anchors) {

  static Release of(long versionCode, List<Visit> visits, int k) {
    // Devices must agree on a whole screen, or one of them could steer a migration by leaving out
    // the true successor.
    Set<Set<Anchor>> agreed = confirmed(visits, visit -> Set.of(visit.anchors()), k);
    Set<Set<Anchor>> taken = new HashSet<>();
    List<Visit> screens = new ArrayList<>();
    for (Visit visit : visits) {
      boolean first = taken.add(visit.anchors());
      if (visit.trusted() || (first && agreed.contains(visit.anchors()))) {
        screens.add(visit);
      }
    }
    return new Release(
        versionCode,
        visits,
        screens,
        confirmed(visits, Visit::hashes, k),
        confirmed(visits, Visit::anchors, k));
  }

  private static <T> Set<T> confirmed(List<Visit> visits, Function<Visit, Set<T>> claims, int k) {
    Set<T> confirmed = new HashSet<>();
    Map<T, Set<String>> witnesses = new HashMap<>();
    for (Visit visit : visits) {
      for (T claim : claims.apply(visit)) {
        Set<String> known = witnesses.computeIfAbsent(claim, unused -> new HashSet<>());
        known.add(visit.witness());
        if (visit.trusted() || known.size() >= k) {
          confirmed.add(claim);
        }
      }
    }
    return confirmed;
  }
}
