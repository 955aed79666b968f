package org.sayso.engine.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.TreeMultimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.sayso.core.route.Control;
import org.sayso.core.route.Effect;
import org.sayso.core.route.Graph;
import org.sayso.core.route.Outline;
import org.sayso.core.route.Places;

/**
 * The fleet's and the device's graphs of one app, merged, with what is known of each tap.
 * Immutable.
 */
public final class AppMap {
  /** A tap on a control, the place that it leads to, and how often it does. */
  record Edge(Control control, int to, double reliability, Passage passage) {}

  /** What a control did on a look-alike screen counts this much. */
  private static final double LOOK_ALIKE_DISCOUNT = 0.5;

  /** What another row of the list did counts this much. */
  private static final double SIBLING_ROW_DISCOUNT = 0.4;

  /** Hundreds of chats are look-alikes, and comparing each with each says no more than a few do. */
  private static final int MAX_LOOK_ALIKES = 20;

  private record Tap(int place, String control) {}

  private final Places places = new Places(Map.of());
  private final Map<Tap, Map<Integer, Integer>> arrivals = new LinkedHashMap<>();
  private final Map<Tap, Integer> tries = new HashMap<>();
  private final Multimap<String, Integer> placesThatTried = ArrayListMultimap.create();
  private final Multimap<String, Integer> rowTargets = TreeMultimap.create();
  private final Multimap<Integer, Integer> openers = TreeMultimap.create();
  private final Set<String> menus = new HashSet<>();
  private final Set<String> valueButtons = new HashSet<>();
  private final Map<Integer, List<Edge>> edges = new HashMap<>();

  /** Where they differ about a label, the later graph stands. */
  public AppMap(List<Graph> graphs) {
    graphs.forEach(this::add);
    arrivals.forEach(
        (tap, ends) ->
            places
                .get(tap.place)
                .control(tap.control)
                .ifPresent(control -> index(tap, control, ends.keySet())));
    rowTargets.keySet().stream().filter(this::isMenu).forEach(menus::add);
    places.all().forEach((place, outline) -> edges.put(place, edgesFrom(outline, place)));
  }

  /**
   * The rows of a menu open different pages, while those of a list of people open pages that look
   * alike.
   */
  private boolean isMenu(String list) {
    List<Outline> ends = rowTargets.get(list).stream().map(places::get).collect(toList());
    return ends.stream()
        .limit(MAX_LOOK_ALIKES)
        .anyMatch(
            one ->
                !one.floats()
                    && ends.stream().anyMatch(other -> !other.floats() && !one.resembles(other)));
  }

  private void add(Graph graph) {
    Map<Integer, Integer> numbers = new HashMap<>();
    graph.places().forEach((place, outline) -> numbers.put(place, places.add(outline)));
    Set<Tap> counted = new HashSet<>();
    for (Graph.Edge edge : graph.edges()) {
      Integer from = numbers.get(edge.from());
      Integer to = numbers.get(edge.to());
      if (from != null && to != null && edge.taken() > 0) {
        var tap = new Tap(from, edge.control());
        arrivals
            .computeIfAbsent(tap, unused -> new TreeMap<>())
            .merge(to, edge.taken(), Integer::sum);
        if (counted.add(new Tap(edge.from(), edge.control()))) {
          tries.merge(tap, Math.max(edge.tried(), edge.taken()), Integer::sum);
        }
      }
    }
  }

  private void index(Tap tap, Control control, Set<Integer> ends) {
    placesThatTried.put(tap.control, tap.place);
    Outline from = places.get(tap.place);
    for (int to : ends) {
      if (places.get(to).controls().stream()
              .anyMatch(
                  option ->
                      option.kind() == Control.Kind.OPTION
                          && option.label().equals(control.label()))
          && !from.floats()) {
        valueButtons.add(control.key());
      }
      boolean opens = Effect.between(control, from, places.get(to)) == Effect.MOVES;
      if (opens && !control.list().isEmpty()) {
        rowTargets.put(control.list(), to);
      }
      if (to != tap.place
          && control.kind() != Control.Kind.TAB
          && (opens || (places.get(to).floats() && !from.floats()))) {
        openers.put(to, tap.place);
      }
    }
  }

  public boolean isEmpty() {
    return arrivals.isEmpty();
  }

  Collection<Outline> outlines() {
    return places.all().values();
  }

  /** A place that resembles the screen, or -1. */
  int lookAlike(Outline screen) {
    return places.all().entrySet().stream()
        .filter(place -> place.getValue().resembles(screen))
        .mapToInt(Map.Entry::getKey)
        .findFirst()
        .orElse(-1);
  }

  Outline outline(int place) {
    return places.get(place);
  }

  /** The place, or what its one button leads to if it is only a notice. */
  Outline pastNotices(int place) {
    Outline outline = places.get(place);
    List<Edge> onwards = edges.getOrDefault(place, List.of());
    return outline.floats() && outline.controls().size() == 1 && !onwards.isEmpty()
        ? places.get(onwards.get(0).to())
        : outline;
  }

  OptionalInt find(Outline visit) {
    return places.find(visit);
  }

  /** The taps that lead on from the path's end. The current screen may differ from its place. */
  List<Edge> edgesFrom(GraphPath path) {
    return path.previous() == null
        ? edgesFrom(path.outline(), path.place())
        : edges.getOrDefault(path.place(), List.of());
  }

  List<Edge> edgesOf(GraphPath path, Control control) {
    return edgesFrom(path).stream()
        .filter(edge -> edge.control().key().equals(control.key()))
        .collect(toList());
  }

  /** {@code place} is the screen's number, or -1 if it is new. */
  List<Edge> edgesFrom(Outline screen, int place) {
    List<Edge> found = new ArrayList<>();
    Map<Integer, Boolean> alike = new HashMap<>();
    for (Control control : screen.controls()) {
      int before = found.size();
      addEdges(found, new Tap(place, control.key()), control, 1);
      placesThatTried.get(control.key()).stream()
          .filter(other -> other != place)
          .filter(
              other -> alike.computeIfAbsent(other, unused -> screen.resembles(places.get(other))))
          .limit(MAX_LOOK_ALIKES)
          .forEach(
              other ->
                  addEdges(found, new Tap(other, control.key()), control, LOOK_ALIKE_DISCOUNT));
      if (found.size() == before && isContent(control) && !control.isChoice() && !control.risky()) {
        rowTargets.get(control.list()).stream()
            .limit(1)
            .forEach(
                to -> found.add(new Edge(control, to, SIBLING_ROW_DISCOUNT, Passage.IF_NAMED)));
      }
    }
    return found;
  }

  private void addEdges(List<Edge> found, Tap tap, Control control, double trust) {
    arrivals
        .getOrDefault(tap, Map.of())
        .forEach(
            (to, taken) -> {
              if (to != tap.place) {
                // Additive smoothing: one success is weaker evidence than ten.
                double rate = taken / (requireNonNull(tries.get(tap)) + 0.5);
                found.add(
                    new Edge(
                        control, to, trust * Math.min(1, rate), passage(tap.place, control, to)));
              }
            });
  }

  private Passage passage(int from, Control control, int to) {
    Outline start = places.get(from);
    Outline end = places.get(to);

    boolean closes =
        (start.floats() || start.form())
            && !end.floats()
            && pagesBeneath(from).stream().anyMatch(page -> places.get(page).resembles(end));
    return Passage.of(control, start, end, isContent(control), closes);
  }

  /** A person, file or message, which no route may pick on the user's behalf. */
  boolean isContent(Control control) {
    return !control.list().isEmpty() && !menus.contains(control.list()) && !showsAValue(control);
  }

  /** Whether it is like a page that a person, file or message opens. */
  boolean isPageOfContent(Outline screen) {
    return !screen.floats()
        && rowTargets.entries().stream()
            .anyMatch(
                row ->
                    !menus.contains(row.getKey()) && places.get(row.getValue()).resembles(screen));
  }

  /** A button that opens a choice, and whose label is only what is chosen now. */
  boolean showsAValue(Control control) {
    return control.kind() == Control.Kind.BUTTON && valueButtons.contains(control.key());
  }

  /** The pages that the place was opened from, directly or through menus and dialogs. */
  Set<Integer> pagesBeneath(int place) {
    Set<Integer> pages = new TreeSet<>();
    Set<Integer> seen = new HashSet<>(Set.of(place));
    Deque<Integer> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      for (int opener : openers.get(open.remove())) {
        if (seen.add(opener)) {
          (places.get(opener).floats() ? open : pages).add(opener);
        }
      }
    }
    return pages;
  }
}
