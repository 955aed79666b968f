package org.sayso.core.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.sayso.core.screen.Node;
import org.sayso.core.text.Folding;

/** From matched elements to matched nodes: the parts of each, and the layouts round them. */
final class NodePairs {
  /** A layout is the same if this share of what was matched in either is in both. */
  private static final double SAME_CONTENT = 0.5;

  private record Wrapping(Node old, Node now, double share, double confidence) {}

  private static final Comparator<Wrapping> BEST_FIRST =
      Comparator.comparing((Wrapping pair) -> !hasSameId(pair.old, pair.now))
          .thenComparing(pair -> !hasSameClass(pair.old, pair.now))
          .thenComparingDouble(pair -> -pair.share)
          .thenComparingInt(pair -> Math.abs(pair.old.depth() - pair.now.depth()));

  private final NavigableMap<Integer, Match> matches = new TreeMap<>();
  private final Set<Node> taken = new HashSet<>();

  /** A match for each part of the old element that has a counterpart, or whose taps have one. */
  static List<Match> ofParts(Element old, Element now, double confidence) {
    var pairs = new NodePairs();
    pairs.addParts(old, now, confidence);
    pairs.addLeftParts(old, now, confidence);
    return List.copyOf(pairs.matches.values());
  }

  /** One match for each node of the old screen, in its order. */
  static List<Match> ofScreen(
      ScreenElements old, ScreenElements now, Collection<Assignment.Pick> picks) {
    var pairs = new NodePairs();
    picks.forEach(pick -> pairs.addParts(pick.old(), pick.now(), pick.probability()));
    pairs.addLooseTexts(old, now, picks);
    picks.forEach(pick -> pairs.addLeftParts(pick.old(), pick.now(), pick.probability()));
    pairs.addLayouts(old, now, picks);
    return old.screen.nodes().stream()
        .map(node -> pairs.matches.getOrDefault(node.position(), new Match(node, null, 0)))
        .collect(toList());
  }

  private void add(Node old, Node now, double confidence) {
    matches.put(old.position(), new Match(old, now, Math.round(confidence * 100) / 100.0));
    taken.add(now);
  }

  private boolean isFree(Node old, Node now) {
    return !matches.containsKey(old.position()) && !taken.contains(now);
  }

  private void addParts(Element old, Element now, double confidence) {
    if (old.node.takesTaps() && now.node.takesTaps()) {
      add(old.node, now.node, confidence);
    }
    List<BiPredicate<Node, Node>> signs =
        List.of(
            (a, b) -> a == old.title && b == now.title,
            (a, b) -> a == old.node && b == now.node,
            (a, b) -> a.view().hasLabel() && a.view().ownLabel().equals(b.view().ownLabel()),
            NodePairs::hasSameId,
            (a, b) -> hasSameClass(a, b) && a.view().hasLabel() == b.view().hasLabel(),
            (a, b) -> a.view().hasLabel() == b.view().hasLabel() && b != now.node);
    for (BiPredicate<Node, Node> sign : signs) {
      for (Node part : old.parts) {
        now.parts.stream()
            .filter(other -> isFree(part, other) && sign.test(part, other))
            .findFirst()
            .ifPresent(other -> add(part, other, confidence));
      }
    }
  }

  /** A label or an icon that the control has lost still stands for a tap on that control. */
  private void addLeftParts(Element old, Element now, double confidence) {
    for (Node part : old.parts) {
      if (!matches.containsKey(part.position())
          && part.children().isEmpty()
          && now.node.takesTaps()) {
        add(part, now.node, confidence);
      }
    }
  }

  /** A row's summary becomes a text of its own when the row stops taking taps, and the reverse. */
  private void addLooseTexts(
      ScreenElements old, ScreenElements now, Collection<Assignment.Pick> picks) {
    for (Assignment.Pick pick : picks) {
      for (Node was : textsOnOrAfter(pick.old(), old)) {
        for (Node is : textsOnOrAfter(pick.now(), now)) {
          if (isFree(was, is) && was.view().ownLabel().equals(is.view().ownLabel())) {
            add(was, is, pick.probability());
          }
        }
      }
    }
  }

  private static List<Node> textsOnOrAfter(Element element, ScreenElements screen) {
    Stream<Node> next =
        screen.all.subList(element.index + 1, screen.all.size()).stream()
            .limit(1)
            .filter(other -> other.kind == Element.Kind.TEXT)
            .map(Element::node);
    return Stream.concat(element.parts.stream(), next)
        .filter(node -> node.view().hasLabel())
        .collect(toList());
  }

  /** As in GumTree: bottom-up by the matches that a layout holds, then top-down for the rest. */
  private void addLayouts(
      ScreenElements old, ScreenElements now, Collection<Assignment.Pick> picks) {
    Set<Node> before = layoutsOf(old);
    Set<Node> after = layoutsOf(now);
    ListMultimap<Node, Assignment.Pick> held = ArrayListMultimap.create();
    Multiset<Node> holds = HashMultiset.create();
    for (Assignment.Pick pick : picks) {
      ancestorsOf(pick.old().title).forEach(layout -> held.put(layout, pick));
      holds.addAll(ancestorsOf(pick.now().title));
    }
    List<Wrapping> wrappings = new ArrayList<>();
    for (Node layout : Sets.intersection(before, held.keySet())) {
      List<Assignment.Pick> inside = held.get(layout);
      Assignment.Pick middle = inside.get(inside.size() / 2);
      for (Node other : ancestorsOf(middle.now().title)) {
        int count = holds.count(other);
        double share = (double) Math.min(inside.size(), count) / Math.max(inside.size(), count);
        if (after.contains(other) && share >= SAME_CONTENT && mayBeSame(layout, other, old, now)) {
          wrappings.add(new Wrapping(layout, other, share, middle.probability()));
        }
      }
    }
    wrappings.sort(BEST_FIRST);
    for (Wrapping pair : wrappings) {
      if (isFree(pair.old, pair.now)) {
        add(pair.old, pair.now, pair.confidence);
      }
    }
    for (Node layout : before) {
      Node parent = layout.parent();
      Match above = parent == null ? null : matches.get(parent.position());
      if (above != null && !matches.containsKey(layout.position())) {
        List<Node> alike =
            requireNonNull(above.successor()).children().stream()
                .filter(other -> after.contains(other) && !taken.contains(other))
                .filter(other -> hasSameClass(layout, other) && mayBeSame(layout, other, old, now))
                .limit(2)
                .collect(toList());
        if (alike.size() == 1 && (isList(layout) || hasSameId(layout, alike.get(0)))) {
          add(layout, alike.get(0), above.confidence());
        }
      }
    }
  }

  /** Neither has the id of another layout, and a row or a card is still the same one's. */
  private static boolean mayBeSame(Node a, Node b, ScreenElements old, ScreenElements now) {
    boolean anothersId =
        !hasSameId(a, b)
            && ((old.hasUniqueId(a) && now.ids.contains(Element.idOf(a)))
                || (now.hasUniqueId(b) && old.ids.contains(Element.idOf(b))));
    boolean content = ((a.takesTaps() || b.takesTaps()) && !isList(a)) || a.row() == a;
    return !anothersId
        && (isList(a) == isList(b) || a.isList() == b.isList())
        && (!content || Folding.fold(a.title()).equals(Folding.fold(b.title())));
  }

  /** An empty list is an element, but may be the layout of rows on the other screen. */
  private static Set<Node> layoutsOf(ScreenElements screen) {
    return screen.screen.nodes().stream()
        .filter(node -> !node.children().isEmpty() || isList(node))
        .collect(toCollection(LinkedHashSet::new));
  }

  private static List<Node> ancestorsOf(Node node) {
    List<Node> ancestors = new ArrayList<>();
    for (Node above = node.parent(); above != null; above = above.parent()) {
      ancestors.add(above);
    }
    return ancestors;
  }

  private static boolean isList(Node node) {
    return Element.LISTS.contains(node.role());
  }

  private static boolean hasSameId(Node a, Node b) {
    return !a.view().idName().isEmpty() && a.view().idName().equals(b.view().idName());
  }

  private static boolean hasSameClass(Node a, Node b) {
    return a.view().className().equals(b.view().className());
  }
}
