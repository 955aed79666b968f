package org.sayso.fleet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;

/** What became of one version's elements on a later version, as far as that may be published. */
final class Migrations {
  private final Release old;
  private final Release now;
  private final List<ScreenPairs.Pair> pairs;
  private final List<ScreenPairs.Pair> moves;
  private final Vetoes vetoes;
  private final SortedMap<Anchor, SortedMap<Anchor, Double>> fates = new TreeMap<>();
  private final List<Migration> vetoed = new ArrayList<>();

  /** Old anchors with a vetoed successor, in this or any other step from the old version. */
  private final Set<Anchor> stopped;

  /** {@code open} are the screens of {@code old} that no version in between had. */
  private Migrations(
      Release old,
      List<Visit> open,
      Release now,
      List<Visit> later,
      Vetoes vetoes,
      Set<Anchor> stopped) {
    this.vetoes = vetoes;
    this.stopped = stopped;
    this.old = old;
    this.now = now;
    // All of the old screens compete, so that an open one can't take another's partner.
    List<ScreenPairs.Pair> all = ScreenPairs.between(old.screens(), now.screens());
    pairs = all.stream().filter(pair -> open.contains(pair.old())).toList();
    moves =
        asPairs(
            Moves.between(old.screens(), now.screens(), all).stream()
                .filter(move -> open.contains(move.from().visit()))
                .toList());
    pairs.forEach(this::addMatches);
    moves.forEach(this::addMatches);
    Set<Anchor> matched = Set.copyOf(fates.keySet());
    all.forEach(this::dropContradicted);
    addRemovals(new Removals(old, now, later, all), matched);
    pairs.forEach(this::applyVetoes);
    moves.forEach(this::applyVetoes);
  }

  private static List<ScreenPairs.Pair> asPairs(List<Moves.Move> moves) {
    Map<List<Visit>, List<Match>> byScreens = new LinkedHashMap<>();
    for (Moves.Move move : moves) {
      byScreens
          .computeIfAbsent(
              List.of(move.from().visit(), move.to().visit()), unused -> new ArrayList<>())
          .add(new Match(move.from().node(), move.to().node(), Moves.CONFIDENCE));
    }
    return byScreens.entrySet().stream()
        .map(
            ends ->
                new ScreenPairs.Pair(
                    ends.getKey().get(0), ends.getKey().get(1), 1, ends.getValue()))
        .toList();
  }

  /** Links each screen to the next version that has it. {@code releases} go from low to high. */
  static List<Migrations> along(List<Release> releases, Vetoes vetoes) {
    List<Migrations> steps = new ArrayList<>();
    for (int from = 0; from < releases.size(); from++) {
      List<Visit> open = new ArrayList<>(releases.get(from).screens());
      Set<Anchor> stopped = new HashSet<>();
      for (int to = from + 1; to < releases.size() && !open.isEmpty(); to++) {
        List<Visit> later =
            releases.stream().skip(to + 1L).flatMap(next -> next.screens().stream()).toList();
        var step =
            new Migrations(releases.get(from), open, releases.get(to), later, vetoes, stopped);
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

  /** Pairs of different screens, with the controls that went from one to the other. */
  List<ScreenPairs.Pair> moves() {
    return moves;
  }

  Vetoes vetoes() {
    return vetoes;
  }

  /** Whether a veto keeps this old element from leading anywhere. */
  boolean isStopped(Anchor from) {
    return stopped.contains(from);
  }

  boolean hasPublishedEnds(Migration row) {
    return old.anchors().contains(row.from())
        && (row.to().equals(Migration.REMOVED) || now.anchors().contains(row.to()));
  }

  /**
   * An element that gets no row is unknown. Both ends of a vetoed migration are called removed, or
   * a device would match for itself, with the same matcher, and make the same mistake.
   */
  List<Migration> rows() {
    Set<Migration> rows = new LinkedHashSet<>();
    fates.forEach(
        (from, found) ->
            found.forEach((to, confidence) -> rows.add(new Migration(from, to, confidence))));
    rows.removeIf(row -> isStopped(row.from()) || !hasPublishedEnds(row));
    Set<Anchor> reached = rows.stream().map(Migration::to).collect(Collectors.toSet());
    for (Migration wrong : vetoed) {
      rows.add(new Migration(wrong.from(), Migration.REMOVED, 0));
      if (!reached.contains(wrong.to())) {
        rows.add(new Migration(Migration.REMOVED, wrong.to(), 0));
      }
    }
    return List.copyOf(rows);
  }

  private void addMatches(ScreenPairs.Pair pair) {
    pair.matches().stream()
        .filter(match -> match.successor() != null)
        .map(match -> Migration.of(pair, match))
        .forEach(row -> add(row.from(), row.to(), row.confidence()));
  }

  /** A vetoed removal leaves the element unknown. */
  private void applyVetoes(ScreenPairs.Pair pair) {
    for (Match match : pair.matches()) {
      Migration row = Migration.of(pair, match);
      if (!hasPublishedEnds(row) || !vetoes.forbid(pair, match)) {
        continue;
      }
      if (match.successor() != null) {
        stopped.add(row.from());
        vetoed.add(row);
      } else if (fates.containsKey(row.from())) {
        fates.get(row.from()).remove(Migration.REMOVED);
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
