package org.sayso.lexicon.fleet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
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

  record Score(double stability, int sightings) {}

  /** A screen in one language: German visitors say nothing about an English label. */
  private static final class Place {
    final ScreenPrint print;
    final String language;
    final Set<String> visitors = new HashSet<>();
    final Map<String, Set<String>> witnessesByIdentity = new HashMap<>();

    Place(ScreenPrint print, String language) {
      this.print = print;
      this.language = language;
    }
  }

  /** For one hash, the sets that count for it. Later visits go on filling them. */
  private static final class Tally {
    final double prior;
    final Set<Set<String>> witnesses = Collections.newSetFromMap(new IdentityHashMap<>());
    final Set<Place> places = new HashSet<>();

    Tally(double prior) {
      this.prior = prior;
    }

    Score score() {
      long sightings = witnesses.stream().flatMap(Set::stream).distinct().count();
      long chances = places.stream().flatMap(place -> place.visitors.stream()).distinct().count();
      double stability = (PRIOR_WEIGHT * prior + sightings - 1) / (PRIOR_WEIGHT + chances - 1);
      return new Score(Math.round(stability * 100) / 100.0, (int) sightings);
    }
  }

  private Stability() {}

  /** By element hash. One witness gives the prior, and each further one moves it. */
  static SortedMap<String, Score> measure(List<Visit> visits) {
    List<Place> places = new ArrayList<>();
    Map<String, Tally> tallies = new HashMap<>();
    for (Visit visit : visits) {
      Screen screen = visit.screen();
      Place place = placeOf(visit, places);
      place.visitors.add(visit.witness());
      List<String> identities = Identities.of(screen);
      for (Node node : screen.nodes()) {
        Tally tally =
            tallies.computeIfAbsent(
                screen.hash(node), unused -> new Tally(PriorStability.of(node)));
        tally.places.add(place);
        for (String identity : List.of(screen.hash(node), identities.get(node.position()))) {
          Set<String> witnesses =
              place.witnessesByIdentity.computeIfAbsent(identity, unused -> new HashSet<>());
          witnesses.add(visit.witness());
          tally.witnesses.add(witnesses);
        }
      }
    }
    SortedMap<String, Score> scores = new TreeMap<>();
    tallies.forEach((hash, tally) -> scores.put(hash, tally.score()));
    return scores;
  }

  private static Place placeOf(Visit visit, List<Place> places) {
    Place best = null;
    double needed = ScreenPrint.SAME_SCREEN;
    for (Place place : places) {
      double likeness =
          place.language.equals(visit.language()) ? place.print.likeness(visit.print()) : 0;
      if (likeness >= needed) {
        best = place;
        needed = likeness;
      }
    }
    if (best == null) {
      best = new Place(visit.print(), visit.language());
      places.add(best);
    }
    return best;
  }
}
