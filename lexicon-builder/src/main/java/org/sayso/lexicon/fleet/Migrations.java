package org.sayso.lexicon.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;

/** What became of one version's elements on a later version, as far as that may be published. */
final class Migrations {
  private final Release old;
  private final Release now;
  private final List<ScreenPairs.Pair> pairs;
  private final List<Moves.Move> moves;
  private final SortedMap<Anchor, SortedMap<Anchor, Double>> fates = new TreeMap<>();

  /** {@code open} are the screens of {@code old} that no version in between had. */
  private Migrations(Release old, List<Visit> open, Release now, List<Visit> later) {
    this.old = old;
    this.now = now;
    // All of the old screens compete, so that an open one can't take another's partner.
    List<ScreenPairs.Pair> all = ScreenPairs.between(old.screens(), now.screens());
    pairs = all.stream().filter(pair -> open.contains(pair.old())).toList();
    moves =
        Moves.between(old.screens(), now.screens(), all).stream()
            .filter(move -> open.contains(move.from().visit()))
            .toList();
    addMatches();
    moves.forEach(move -> add(move.from().anchor(), move.to().anchor(), Moves.CONFIDENCE));
    Set<Anchor> matched = Set.copyOf(fates.keySet());
    all.forEach(this::dropContradicted);
    addRemovals(new Removals(old, now, later, all), matched);
  }

  /** Links each screen to the next version that has it. {@code releases} go from low to high. */
  static List<Migrations> along(List<Release> releases) {
    List<Migrations> steps = new ArrayList<>();
    for (int from = 0; from < releases.size(); from++) {
      List<Visit> open = new ArrayList<>(releases.get(from).screens());
      for (int to = from + 1; to < releases.size() && !open.isEmpty(); to++) {
        List<Visit> later =
            releases.stream().skip(to + 1L).flatMap(next -> next.screens().stream()).toList();
        var step = new Migrations(releases.get(from), open, releases.get(to), later);
        step.pairs.forEach(pair -> open.remove(pair.old()));
        steps.add(step);
      }
    }
    return steps;
  }

  Release old() {
    return old;
  }

  Release now() {
    return now;
  }

  List<ScreenPairs.Pair> pairs() {
    return pairs;
  }

  List<Moves.Move> moves() {
    return moves;
  }

  /** An element that gets no row is unknown. */
  List<Migration> rows() {
    List<Migration> rows = new ArrayList<>();
    fates.forEach(
        (from, found) ->
            found.forEach(
                (to, confidence) -> {
                  if (old.anchors().contains(from)
                      && (to.equals(Migration.REMOVED) || now.anchors().contains(to))) {
                    rows.add(new Migration(from, to, confidence));
                  }
                }));
    return rows;
  }

  private void addMatches() {
    for (ScreenPairs.Pair pair : pairs) {
      for (Match match : pair.matches()) {
        if (match.successor() != null) {
          add(
              pair.old().anchorOf(match.old()),
              pair.now().anchorOf(match.successor()),
              match.confidence());
        }
      }
    }
  }

  private void add(Anchor from, Anchor to, double confidence) {
    fates.computeIfAbsent(from, unused -> new TreeMap<>()).merge(to, confidence, Math::max);
  }

  /**
   * A device applies a row on every screen. One that is right on some screen must go if on this
   * pair it would lead to another element.
   */
  private void dropContradicted(ScreenPairs.Pair pair) {
    Map<Anchor, Node> present = new HashMap<>();
    pair.now().screen().nodes().forEach(node -> present.put(pair.now().anchorOf(node), node));
    Set<Node> taken = new HashSet<>();
    pair.matches().stream().map(Match::successor).filter(Objects::nonNull).forEach(taken::add);
    for (Match match : pair.matches()) {
      SortedMap<Anchor, Double> found = fates.get(pair.old().anchorOf(match.old()));
      if (found != null) {
        found.keySet().removeIf(to -> misleads(match, present.get(to), taken));
      }
    }
  }

  private static boolean misleads(Match match, @Nullable Node target, Set<Node> taken) {
    Node successor = match.successor();
    if (target == null) {
      return false;
    }
    if (successor != null) {
      return !target.isWithin(successor) && !successor.isWithin(target);
    }
    return taken.contains(target)
        || !Identities.nameOf(target).equals(Identities.nameOf(match.old()));
  }

  /** An anchor is removed only if it is gone from every screen that had it. */
  private void addRemovals(Removals removals, Set<Anchor> matched) {
    Map<Anchor, Boolean> gone = new HashMap<>();
    for (Visit screen : old.screens()) {
      List<ScreenPairs.Pair> own = pairs.stream().filter(pair -> pair.old() == screen).toList();
      for (Node node : screen.screen().nodes()) {
        Anchor anchor = screen.anchorOf(node);
        gone.put(
            anchor,
            gone.getOrDefault(anchor, !matched.contains(anchor))
                && !own.isEmpty()
                && own.stream().allMatch(pair -> removals.shows(pair, node)));
      }
    }
    gone.forEach(
        (anchor, everywhere) -> {
          if (everywhere) {
            add(anchor, Migration.REMOVED, 0);
          }
        });
  }
}
