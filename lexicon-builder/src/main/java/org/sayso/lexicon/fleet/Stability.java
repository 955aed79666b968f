package org.sayso.lexicon.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;

/** How likely each element of one app version is to be there on the next visit to its screen. */
final class Stability {
  /** The prior weighs as much as this many further visits. */
  private static final double PRIOR_WEIGHT = 1;

  /** Visits at least this alike are to the same screen. */
  private static final double SAME_SCREEN = 0.7;

  record Score(double stability, int sightings) {}

  private static final class Tally {
    final double prior;
    final Set<String> witnesses = new HashSet<>();
    final Set<Integer> places = new HashSet<>();

    Tally(double prior) {
      this.prior = prior;
    }
  }

  private Stability() {}

  /** By element hash. One witness gives the prior, and each further one moves it. */
  static SortedMap<String, Score> measure(List<Visit> visits) {
    List<ScreenPrint> places = new ArrayList<>();
    Map<Integer, Set<String>> visitors = new HashMap<>();
    Map<String, Tally> tallies = new HashMap<>();
    for (Visit visit : visits) {
      Screen screen = visit.screen();
      int place = placeOf(new ScreenPrint(screen), places);
      visitors.computeIfAbsent(place, unused -> new HashSet<>()).add(visit.witness());
      for (Node node : screen.nodes()) {
        Tally tally =
            tallies.computeIfAbsent(
                screen.hash(node), unused -> new Tally(PriorStability.of(node)));
        tally.witnesses.add(visit.witness());
        tally.places.add(place);
      }
    }
    SortedMap<String, Score> scores = new TreeMap<>();
    tallies.forEach(
        (hash, tally) -> {
          int sightings = tally.witnesses.size();
          long chances =
              tally.places.stream()
                  .flatMap(place -> visitors.getOrDefault(place, Set.of()).stream())
                  .distinct()
                  .count();
          double stability =
              (PRIOR_WEIGHT * tally.prior + sightings - 1) / (PRIOR_WEIGHT + chances - 1);
          scores.put(hash, new Score(Math.round(stability * 100) / 100.0, sightings));
        });
    return scores;
  }

  private static int placeOf(ScreenPrint visit, List<ScreenPrint> places) {
    for (int place = 0; place < places.size(); place++) {
      if (places.get(place).likeness(visit) >= SAME_SCREEN) {
        return place;
      }
    }
    places.add(visit);
    return places.size() - 1;
  }
}
