package org.sayso.fleet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;

/**
 * How likely each element of one app version is to be there on the next visit to its screen. The
 * prior marks a node down for having no text, though text is what changes. So for such a node it is
 * first moved by how its peers fare in this app, and only then by the node's own record.
 */
final class Stability {
  /** What is expected of an element weighs as much as this many further visits to its screen. */
  private static final double EXPECTATION_WEIGHT = 1;

  /** Peers share their screens and so say less than their number: this many match the prior. */
  private static final double PEER_CHANCES_WORTH_THE_PRIOR = 20;

  record Score(double stability, int sightings) {}

  /** Out of the visits after the first, how many showed the element again. */
  private record Returns(long times, long chances) {
    static final Returns NONE = new Returns(0, 0);

    Returns plus(Returns other) {
      return new Returns(times + other.times, chances + other.chances);
    }

    double onTopOf(double expected, double weight) {
      return (weight * expected + times) / (weight + chances);
    }
  }

  /** Nodes without text are peers if they are of one sort. */
  private enum Sort {
    FRAME,
    CONTENT
  }

  /** A screen in one language: German visitors say nothing about an English label. */
  private static final class Place {
    final Visit first;
    final Set<String> visitors = new HashSet<>();
    final Map<String, Set<String>> witnessesByIdentity = new HashMap<>();

    Place(Visit first) {
      this.first = first;
    }

    double likeness(Visit visit) {
      return first.trusted() == visit.trusted() && first.sharesLanguage(visit)
          ? first.print().likeness(visit.print())
          : 0;
    }
  }

  /** For one hash, the sets that count for it. Later visits go on filling them. */
  private static final class Tally {
    final double prior;
    final Optional<Sort> sort;
    final Set<Set<String>> witnesses = Collections.newSetFromMap(new IdentityHashMap<>());
    final Set<Place> places = new HashSet<>();

    Tally(Visit visit, Node node) {
      prior = PriorStability.of(node);
      boolean content = !Ownership.isTheApps(visit, node) || node.view().isEditable();
      sort =
          node.view().text().isEmpty()
              ? Optional.of(content ? Sort.CONTENT : Sort.FRAME)
              : Optional.empty();
    }

    Returns returns() {
      return new Returns(
          witnesses.stream().flatMap(Set::stream).distinct().count() - 1,
          places.stream().flatMap(place -> place.visitors.stream()).distinct().count() - 1);
    }
  }

  private Stability() {}

  /** By element hash. Until some screen has a second witness, each has its prior. */
  static SortedMap<String, Score> measure(List<Visit> visits) {
    Map<String, Tally> tallies = tally(visits);
    // Publishers' elements alone are peers: what few devices saw must not move a published figure.
    Map<Sort, Returns> peers = new EnumMap<>(Sort.class);
    tally(visits.stream().filter(Visit::trusted).toList())
        .values()
        .forEach(
            tally ->
                tally.sort.ifPresent(sort -> peers.merge(sort, tally.returns(), Returns::plus)));
    SortedMap<String, Score> scores = new TreeMap<>();
    tallies.forEach(
        (hash, tally) -> {
          double expected =
              tally
                  .sort
                  .map(peers::get)
                  .orElse(Returns.NONE)
                  .onTopOf(tally.prior, PEER_CHANCES_WORTH_THE_PRIOR);
          Returns own = tally.returns();
          double stability = own.onTopOf(expected, EXPECTATION_WEIGHT);
          scores.put(hash, new Score(Math.round(stability * 100) / 100.0, (int) own.times + 1));
        });
    return scores;
  }

  private static Map<String, Tally> tally(List<Visit> visits) {
    List<Place> places = new ArrayList<>();
    Map<String, Tally> tallies = new HashMap<>();
    Map<Screen, List<String>> identitiesByScreen = new HashMap<>();
    for (Visit visit : visits) {
      Screen screen = visit.screen();
      Place place = placeOf(visit, places);
      place.visitors.add(visit.witness());
      List<String> identities = identitiesByScreen.computeIfAbsent(screen, Identities::of);
      for (Node node : screen.nodes()) {
        Tally tally = tallies.computeIfAbsent(screen.hash(node), unused -> new Tally(visit, node));
        tally.places.add(place);
        for (String identity : List.of(screen.hash(node), identities.get(node.position()))) {
          Set<String> witnesses =
              place.witnessesByIdentity.computeIfAbsent(identity, unused -> new HashSet<>());
          witnesses.add(visit.witness());
          tally.witnesses.add(witnesses);
        }
      }
    }
    return tallies;
  }

  private static Place placeOf(Visit visit, List<Place> places) {
    Place best = null;
    double needed = ScreenPrint.SAME_SCREEN;
    for (Place place : places) {
      double likeness = place.likeness(visit);
      if (likeness >= needed) {
        best = place;
        needed = likeness;
      }
    }
    if (best == null) {
      best = new Place(visit);
      places.add(best);
    }
    return best;
  }
}
