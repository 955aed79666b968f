package org.sayso.fleet.graph;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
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
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sayso.core.match.Match;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Places;
import org.sayso.core.screen.Node;
import org.sayso.fleet.migration.Navigation;
import org.sayso.fleet.migration.ScreenPair;
import org.sayso.fleet.migration.VersionMigrations;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.privacy.PublicOutlines;
import org.sayso.fleet.privacy.PublicWords;
import org.sayso.fleet.privacy.Quorum;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.proto.Scrape;

/**
 * One version's screen graph: all reported transitions merged, and the earlier versions' edges
 * carried over.
 */
public final class VersionGraph implements Navigation {
  private record Tap(int place, String control) {
    static final Comparator<Tap> ORDER =
        Comparator.comparingInt(Tap::place).thenComparing(Tap::control);
  }

  /** Stands for every screen that a tap led to and that can't be published. */
  private static final int UNPUBLISHED = -1;

  /** The claim that a tap leads to a place. */
  private record Leads(Tap tap, int to) {}

  private final PublicOutlines outlines;
  private final Places places = new Places(Map.of());
  private final Map<Scrape, Integer> placeOf = new HashMap<>();
  private final ListMultimap<Tap, Graph.Edge> edges =
      MultimapBuilder.treeKeys(Tap.ORDER).arrayListValues().build();

  /** From the taps that were reported in each version. Empty if there are none at all. */
  public static Map<Long, VersionGraph> reported(
      List<AppVersion> versions, List<ObservedTransition> transitions, PublicWords words, int k) {
    Map<Long, VersionGraph> graphs = new TreeMap<>();
    for (AppVersion version : transitions.isEmpty() ? List.<AppVersion>of() : versions) {
      List<ObservedTransition> own =
          transitions.stream()
              .filter(step -> step.scrape().getVersionCode() == version.versionCode())
              .toList();
      graphs.put(
          version.versionCode(), new VersionGraph(version, own, new PublicOutlines(words, k), k));
    }
    return graphs;
  }

  /** Carries edges into later versions. Gives the graph of each version that then has an edge. */
  public static SortedMap<Long, Graph> along(
      Map<Long, VersionGraph> reported, List<VersionMigrations> migrations) {
    SortedMap<Long, Graph> graphs = new TreeMap<>();
    reported.forEach(
        (versionCode, graph) -> {
          migrations.stream()
              .filter(step -> step.now().versionCode() == versionCode)
              .sorted(Comparator.comparingLong(step -> -step.old().versionCode()))
              .forEach(
                  step ->
                      graph.carry(requireNonNull(reported.get(step.old().versionCode())), step));
          if (!graph.edges.isEmpty()) {
            graphs.put(
                versionCode, new Graph(graph.places.all(), List.copyOf(graph.edges.values())));
          }
        });
    return graphs;
  }

  private VersionGraph(
      AppVersion version, List<ObservedTransition> transitions, PublicOutlines outlines, int k) {
    this.outlines = outlines;
    version.observations().stream()
        .filter(observed -> !observed.trusted())
        .forEach(observed -> outlines.count(observed.scrape(), observed.reporter()));
    transitions.stream()
        .filter(step -> !step.trusted())
        .forEach(step -> outlines.count(step.after(), step.reporter()));
    confirmedScrolls(transitions, k).forEach(this::joinScrolled);
    version.observations().forEach(observed -> place(observed.scrape(), observed.trusted()));

    addEdges(transitions.stream().filter(step -> step.node() >= 0).toList(), k);
  }

  @Override
  public Optional<Integer> placeOf(ObservedScreen observed) {
    return place(observed.scrape(), observed.trusted());
  }

  @Override
  public Set<Integer> leadsTo(ObservedScreen observed, Node node) {
    return endsOf(
        tapAt(observed.scrape(), observed.trusted(), node.position()).filter(this::opens).stream());
  }

  /** "Save" and "Cancel" both lead back to one page, and are not the same for that. */
  private boolean opens(Tap tap) {
    Outline outline = places.get(tap.place);
    return outline
        .control(tap.control)
        .map(control -> Effect.of(control, outline))
        .filter(effect -> effect == Effect.MOVES || (effect == Effect.UNKNOWN && !outline.floats()))
        .isPresent();
  }

  @Override
  public Set<Integer> oneTapFrom(ObservedScreen observed) {
    return endsOf(
        placeOf(observed).stream()
            .flatMap(place -> edges.keySet().stream().filter(tap -> tap.place == place)));
  }

  private Set<Integer> endsOf(Stream<Tap> taps) {
    return taps.flatMap(tap -> edges.get(tap).stream())
        .filter(edge -> edge.to() != edge.from())
        .map(Graph.Edge::to)
        .collect(toCollection(TreeSet::new));
  }

  @Override
  public Optional<Control> controlAt(ObservedScreen observed, Node node) {
    return tapAt(observed.scrape(), observed.trusted(), node.position())
        .flatMap(tap -> places.get(tap.place).control(tap.control));
  }

  /** Each reporter counts once for an edge, however often it took it. */
  private void addEdges(List<ObservedTransition> taps, int k) {
    var quorum = new Quorum<Leads>(k);
    SetMultimap<Tap, Integer> ends = MultimapBuilder.hashKeys().treeSetValues().build();
    for (ObservedTransition step : taps) {
      Optional<Tap> tap = tapAt(step.before(), step.trusted(), step.node());
      int to = place(step.after(), step.trusted()).orElse(UNPUBLISHED);
      if (tap.isPresent()) {
        quorum.add(new Leads(tap.get(), to), step.reporter());
        ends.put(tap.get(), to);
      }
    }
    for (Tap tap : ends.keySet()) {
      int tried = ends.get(tap).stream().mapToInt(to -> quorum.count(new Leads(tap, to))).sum();
      for (int to : ends.get(tap)) {
        var leads = new Leads(tap, to);
        if (to != UNPUBLISHED && quorum.confirms(leads)) {
          edges.put(tap, new Graph.Edge(tap.place, tap.control, to, quorum.count(leads), tried));
        }
      }
    }
  }

  /** One device must not be able to make one place of two. */
  private List<ObservedTransition> confirmedScrolls(List<ObservedTransition> transitions, int k) {
    Function<ObservedTransition, List<Optional<Outline>>> ends =
        step ->
            List.of(
                outlines.of(step.before(), step.trusted()),
                outlines.of(step.after(), step.trusted()));
    List<ObservedTransition> scrolls =
        transitions.stream().filter(step -> step.node() < 0).toList();
    var quorum = new Quorum<List<Optional<Outline>>>(k);
    scrolls.forEach(step -> quorum.add(ends.apply(step), step.reporter()));
    return scrolls.stream().filter(step -> quorum.confirms(ends.apply(step))).toList();
  }

  private void joinScrolled(ObservedTransition scroll) {
    Optional<Integer> from = place(scroll.before(), scroll.trusted());
    Optional<Outline> after = outlines.of(scroll.after(), scroll.trusted());
    if (from.isPresent() && after.isPresent()) {
      placeOf.computeIfAbsent(
          scroll.after(), unused -> places.addScrolled(from.get(), after.get()));
    }
  }

  private Optional<Integer> place(Scrape screen, boolean trusted) {
    return outlines
        .of(screen, trusted)
        .map(outline -> placeOf.computeIfAbsent(screen, unused -> places.add(outline)));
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

  /**
   * Adds each old edge whose control and whose end both have a successor, unless it was tried here.
   */
  private void carry(VersionGraph old, VersionMigrations step) {
    Map<Integer, Integer> successors = new HashMap<>();
    Map<Tap, Tap> predecessors = new HashMap<>();
    List<ScreenPair> bestFirst = new ArrayList<>(step.pairs());
    bestFirst.sort(Comparator.comparingDouble(pair -> -pair.likeness()));
    for (ScreenPair pair : bestFirst) {
      ObservedScreen before = pair.old();
      ObservedScreen now = pair.now();
      Optional<Integer> oldPlace = old.place(before.scrape(), before.trusted());
      if (oldPlace.isPresent()) {
        place(now.scrape(), now.trusted())
            .ifPresent(is -> successors.putIfAbsent(oldPlace.get(), is));
      }
      for (Match match : pair.matches()) {
        Node successor = match.successor();
        if (successor != null && !step.isVetoed(before.anchorOf(match.old()))) {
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
          for (Graph.Edge edge : old.edges.get(was)) {
            Integer to = successors.get(edge.to());
            if (to != null && ends.add(to)) {
              edges.put(is, new Graph.Edge(is.place, is.control, to, edge.taken(), edge.tried()));
            }
          }
        });
  }
}
