package org.sayso.core.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.Trait;

/**
 * Some crawlers scroll to an element without writing that down, so one event ends on a state and
 * the next starts further down the same page. This puts those scrolls back.
 */
final class UnrecordedScrolls {
  /** Text that wraps differently moves a page by less than this many pixels. */
  private static final int LEAST_SCROLL = 40;

  private final Map<String, Screen> states;

  /** For each page, how far down each of its states is scrolled. */
  private final List<Map<String, Integer>> pages = new ArrayList<>();

  private final Map<String, Integer> containers = new HashMap<>();

  UnrecordedScrolls(Map<String, Screen> states) {
    this.states = states;
  }

  /** The screen went from one state to the other with no event between them. */
  void noteGap(String from, String to) {
    Screen before = states.get(from);
    Screen after = states.get(to);
    if (before == null || after == null || from.equals(to)) {
      return;
    }
    for (Node was : before.nodes()) {
      for (Node is : was.is(Trait.SCROLLABLE) ? after.nodes() : List.<Node>of()) {
        int distance = isSameContainer(was, is) ? distance(was, is) : 0;
        if (Math.abs(distance) >= LEAST_SCROLL) {
          containers.put(from, was.position());
          containers.put(to, is.position());
          place(from, to, distance);
          return;
        }
      }
    }
  }

  private static boolean isSameContainer(Node a, Node b) {
    return b.is(Trait.SCROLLABLE)
        && a.view().className().equals(b.view().className())
        && a.view().resourceId().equals(b.view().resourceId());
  }

  /** How far the labels on both moved up, by their median. Those out of sight are clipped. */
  private static int distance(Node before, Node after) {
    Map<String, Integer> is = heights(after);
    List<Integer> moves =
        heights(before).entrySet().stream()
            .filter(was -> is.containsKey(was.getKey()))
            .map(was -> was.getValue() - requireNonNull(is.get(was.getKey())))
            .sorted()
            .collect(toList());
    return moves.isEmpty() ? 0 : moves.get(moves.size() / 2);
  }

  private static Map<String, Integer> heights(Node container) {
    return container
        .subtree()
        .filter(node -> node.view().hasLabel())
        .collect(
            toMap(
                Node::label,
                node -> (node.bounds().top() + node.bounds().bottom()) / 2,
                (first, later) -> first));
  }

  private void place(String from, String to, int distance) {
    for (Map<String, Integer> page : pages) {
      Integer start = page.get(from);
      Integer end = page.get(to);
      if (start != null) {
        page.putIfAbsent(to, start + distance);
        return;
      }
      if (end != null) {
        page.put(from, end - distance);
        return;
      }
    }
    Map<String, Integer> page = new LinkedHashMap<>();
    page.put(from, 0);
    page.put(to, distance);
    pages.add(page);
  }

  /** From each state to its nearest neighbour above and below. */
  List<Crawl.Step> steps() {
    List<Crawl.Step> steps = new ArrayList<>();
    for (Map<String, Integer> page : pages) {
      page.forEach(
          (from, offset) -> {
            int container = requireNonNull(containers.get(from));
            nearest(page, other -> other - offset)
                .ifPresent(
                    to -> steps.add(new Crawl.Step(from, Crawl.Input.SCROLL_DOWN, container, to)));
            nearest(page, other -> offset - other)
                .ifPresent(
                    to -> steps.add(new Crawl.Step(from, Crawl.Input.SCROLL_UP, container, to)));
          });
    }
    return steps;
  }

  private static Optional<String> nearest(Map<String, Integer> page, IntUnaryOperator distanceTo) {
    return page.entrySet().stream()
        .filter(state -> distanceTo.applyAsInt(state.getValue()) >= LEAST_SCROLL)
        .min(
            Comparator.comparingInt(
                state -> distanceTo.applyAsInt(state.getValue()) / LEAST_SCROLL))
        .map(Map.Entry::getKey);
  }
}
