package org.sayso.fleet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sayso.core.match.Match;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Places;
import org.sayso.core.screen.Node;
import org.sayso.proto.Scrape;

/** One version's screen graph: everyone's steps merged, and the last version's carried over. */
final class ReleaseGraph {
  private record Tap(int place, String control) implements Comparable<Tap> {
    @Override
    public int compareTo(Tap other) {
      return place != other.place
          ? Integer.compare(place, other.place)
          : control.compareTo(other.control);
    }
  }

  /** Stands for every screen that a tap led to and that can't be published. */
  private static final int UNPUBLISHED = -1;

  /** Who took an edge. Each device counts once, however often it did. */
  private static final class Takers {
    final Set<String> witnesses = new HashSet<>();
    boolean trusted;
  }

  private final PublicOutlines outlines;
  private final Places places = new Places(Map.of());
  private final Map<Scrape, Integer> placeOf = new HashMap<>();
  private final Map<Tap, List<Graph.Edge>> edges = new TreeMap<>();

  /** By version, for those that have an edge. {@code releases} go from low to high. */
  static SortedMap<Long, Graph> along(
      List<Release> releases,
      List<Migrations> migrations,
      List<Crossing> crossings,
      Vocabulary vocabulary,
      int k) {
    Map<Long, ReleaseGraph> built = new HashMap<>();
    SortedMap<Long, Graph> graphs = new TreeMap<>();
    for (Release release : crossings.isEmpty() ? List.<Release>of() : releases) {
      long version = release.versionCode();
      var graph =
          new ReleaseGraph(
              release,
              crossings.stream().filter(step -> step.scrape().getVersionCode() == version).toList(),
              new PublicOutlines(vocabulary, k),
              k);
      migrations.stream()
          .filter(step -> step.now().versionCode() == version)
          .sorted(Comparator.comparingLong(step -> -step.old().versionCode()))
          .forEach(step -> graph.carry(requireNonNull(built.get(step.old().versionCode())), step));
      built.put(version, graph);
      if (!graph.edges.isEmpty()) {
        graphs.put(
            version,
            new Graph(
                graph.places.all(), graph.edges.values().stream().flatMap(List::stream).toList()));
      }
    }
    return graphs;
  }

  private ReleaseGraph(Release release, List<Crossing> crossings, PublicOutlines outlines, int k) {
    this.outlines = outlines;
    release.visits().stream()
        .filter(visit -> !visit.trusted())
        .forEach(visit -> outlines.count(visit.scrape(), visit.witness()));
    crossings.stream()
        .filter(step -> !step.trusted())
        .forEach(step -> outlines.count(step.after(), step.witness()));
    confirmedScrolls(crossings, k).forEach(this::joinScrolled);
    release.visits().forEach(visit -> place(visit.scrape(), visit.trusted()));

    SortedMap<Tap, SortedMap<Integer, Takers>> taken = new TreeMap<>();
    crossings.stream().filter(step -> step.node() >= 0).forEach(step -> count(step, taken));
    taken.forEach(
        (tap, ends) -> {
          int tried = ends.values().stream().mapToInt(takers -> takers.witnesses.size()).sum();
          ends.forEach(
              (to, takers) -> {
                if (to != UNPUBLISHED && (takers.trusted || takers.witnesses.size() >= k)) {
                  add(new Graph.Edge(tap.place, tap.control, to, takers.witnesses.size(), tried));
                }
              });
        });
  }

  /** One device must not be able to make one place of two. */
  private List<Crossing> confirmedScrolls(List<Crossing> crossings, int k) {
    Function<Crossing, List<Optional<Outline>>> ends =
        step ->
            List.of(
                outlines.of(step.before(), step.trusted()),
                outlines.of(step.after(), step.trusted()));
    List<Crossing> scrolls = crossings.stream().filter(step -> step.node() < 0).toList();
    var witnesses =
        scrolls.stream()
            .collect(Collectors.groupingBy(ends, Collectors.mapping(Crossing::witness, toSet())));
    return scrolls.stream()
        .filter(
            step -> step.trusted() || requireNonNull(witnesses.get(ends.apply(step))).size() >= k)
        .toList();
  }

  private void joinScrolled(Crossing scroll) {
    place(scroll.before(), scroll.trusted())
        .ifPresent(
            from ->
                outlines
                    .of(scroll.after(), scroll.trusted())
                    .ifPresent(
                        after ->
                            placeOf.computeIfAbsent(
                                scroll.after(), unused -> places.addScrolled(from, after))));
  }

  private Optional<Integer> place(Scrape screen, boolean trusted) {
    return outlines
        .of(screen, trusted)
        .map(outline -> placeOf.computeIfAbsent(screen, unused -> places.add(outline)));
  }

  private void count(Crossing step, SortedMap<Tap, SortedMap<Integer, Takers>> taken) {
    Optional<Tap> tap = tapAt(step.before(), step.trusted(), step.node());
    int to = place(step.after(), step.trusted()).orElse(UNPUBLISHED);
    if (tap.isPresent()) {
      Takers takers =
          taken
              .computeIfAbsent(tap.get(), unused -> new TreeMap<>())
              .computeIfAbsent(to, unused -> new Takers());
      takers.witnesses.add(step.witness());
      takers.trusted |= step.trusted();
    }
  }

  /** Nothing unless the control is a published one. */
  private Optional<Tap> tapAt(Scrape screen, boolean trusted, int node) {
    return place(screen, trusted)
        .flatMap(
            place ->
                outlines
                    .keyAt(screen, trusted, node)
                    .filter(key -> places.get(place).control(key).isPresent())
                    .map(key -> new Tap(place, key)));
  }

  private void add(Graph.Edge edge) {
    edges
        .computeIfAbsent(new Tap(edge.from(), edge.control()), unused -> new ArrayList<>())
        .add(edge);
  }

  /**
   * Adds each old edge whose control and whose end both have a successor, unless it was tried here.
   */
  private void carry(ReleaseGraph old, Migrations step) {
    Map<Integer, Integer> successors = new HashMap<>();
    SortedMap<Tap, Tap> predecessors = new TreeMap<>();
    for (ScreenPairs.Pair pair :
        step.pairs().stream()
            .sorted(Comparator.comparingDouble(pair -> -pair.likeness()))
            .toList()) {
      Visit before = pair.old();
      Visit now = pair.now();
      old.place(before.scrape(), before.trusted())
          .ifPresent(
              was ->
                  place(now.scrape(), now.trusted())
                      .ifPresent(is -> successors.putIfAbsent(was, is)));
      for (Match match : pair.matches()) {
        Node successor = match.successor();
        if (successor != null && !step.isStopped(before.anchorOf(match.old()))) {
          old.tapAt(before.scrape(), before.trusted(), match.old().position())
              .filter(old.edges::containsKey)
              .ifPresent(
                  was ->
                      tapAt(now.scrape(), now.trusted(), successor.position())
                          .ifPresent(is -> predecessors.putIfAbsent(is, was)));
        }
      }
    }
    predecessors.keySet().removeAll(edges.keySet());
    predecessors.forEach(
        (is, was) -> {
          Set<Integer> ends = new HashSet<>();
          for (Graph.Edge edge : requireNonNull(old.edges.get(was))) {
            Integer to = successors.get(edge.to());
            if (to != null && ends.add(to)) {
              add(new Graph.Edge(is.place, is.control, to, edge.taken(), edge.tried()));
            }
          }
        });
  }
}
