package org.sayso.fleet.migration;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sayso.core.match.Match;
import org.sayso.core.route.Control;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Region;
import org.sayso.fleet.privacy.AppVersion;
import org.sayso.fleet.privacy.TaughtName;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;

/** What became of one version's elements on a later version, as far as that may be published. */
public final class VersionMigrations {
  private final AppVersion old;
  private final AppVersion now;
  private final Navigation navigation;
  private final List<ScreenPair> pairs;
  private final List<ScreenPair> moves;
  private final Vetoes vetoes;
  private final SortedMap<Anchor, SortedMap<Anchor, Double>> successors = new TreeMap<>();
  private final List<Migration> vetoed = new ArrayList<>();

  /** Old anchors with a vetoed successor, in this or any other step from the old version. */
  private final Set<Anchor> vetoedSources;

  /** {@code unpaired} are the screens of {@code old} that no version in between had. */
  private VersionMigrations(
      MappedVersion from,
      List<ObservedScreen> unpaired,
      MappedVersion to,
      List<ObservedScreen> later,
      Vetoes vetoes,
      Set<Anchor> vetoedSources) {
    this.vetoes = vetoes;
    this.vetoedSources = vetoedSources;
    old = from.version();
    now = to.version();
    navigation = to.navigation();
    // All of the old screens compete, so that an unpaired one can't take another's partner.
    List<ScreenPair> all = ScreenPairing.between(from, to);
    List<ScreenPair> found = new ArrayList<>(new MovedControls(from, to, all).find());
    found.removeIf(move -> all.stream().anyMatch(pair -> pair.absorb(move)));
    pairs = all.stream().filter(pair -> unpaired.contains(pair.old())).toList();
    moves = found.stream().filter(pair -> unpaired.contains(pair.old())).toList();
    pairs.forEach(this::addMatches);
    moves.forEach(this::addMatches);
    Set<Anchor> matched = Set.copyOf(successors.keySet());
    all.forEach(this::dropContradicted);
    addRemovals(new RemovedElements(old, now, later, all), matched);
    pairs.forEach(this::applyVetoes);
    moves.forEach(this::applyVetoes);
  }

  /** Links each screen to the next version that has it. {@code versions} go from low to high. */
  public static List<VersionMigrations> along(List<MappedVersion> versions, Vetoes vetoes) {
    List<VersionMigrations> steps = new ArrayList<>();
    for (int from = 0; from < versions.size(); from++) {
      List<ObservedScreen> unpaired = new ArrayList<>(versions.get(from).screens());
      Set<Anchor> vetoedSources = new HashSet<>();
      for (int to = from + 1; to < versions.size() && !unpaired.isEmpty(); to++) {
        List<ObservedScreen> later =
            versions.stream().skip(to + 1L).flatMap(next -> next.screens().stream()).toList();
        var step =
            new VersionMigrations(
                versions.get(from), unpaired, versions.get(to), later, vetoes, vetoedSources);
        step.pairs.forEach(pair -> unpaired.remove(pair.old()));
        steps.add(step);
      }
    }
    return steps;
  }

  public AppVersion old() {
    return old;
  }

  public AppVersion now() {
    return now;
  }

  public List<ScreenPair> pairs() {
    return pairs;
  }

  /** Pairs of different screens, with the controls that went from one to the other. */
  public List<ScreenPair> moves() {
    return moves;
  }

  /**
   * The old anchors that now lead to another screen, a menu or a drawer, each with the control that
   * a route would take there, if the graph has it.
   */
  public SortedMap<Anchor, Optional<Control>> departures() {
    Set<Migration> published = Set.copyOf(rows());
    SortedMap<Anchor, Optional<Control>> departures = new TreeMap<>();
    for (ScreenPair pair : Iterables.concat(pairs, moves)) {
      boolean isMove = moves.contains(pair);
      for (Match match : pair.matches()) {
        Node successor = match.successor();
        Migration row = Migration.of(pair, match);
        if (successor != null
            && (isMove
                || (Region.DRAWER.contains(successor) && !Region.DRAWER.contains(match.old())))
            && published.contains(row)) {
          departures.putIfAbsent(row.from(), navigation.controlAt(pair.now(), successor));
        }
      }
    }
    return departures;
  }

  public Vetoes vetoes() {
    return vetoes;
  }

  /** Whether a veto keeps this old element from leading anywhere. */
  public boolean isVetoed(Anchor from) {
    return vetoedSources.contains(from);
  }

  public boolean hasPublishedEnds(Migration row) {
    return old.anchors().contains(row.from())
        && (row.to().equals(Migration.REMOVED) || now.anchors().contains(row.to()));
  }

  /**
   * An element that gets no row is unknown. Both ends of a vetoed migration are called removed, or
   * a device would match for itself, with the same matcher, and make the same mistake.
   */
  public List<Migration> rows() {
    Set<Migration> rows = new LinkedHashSet<>();
    successors.forEach(
        (from, found) ->
            found.forEach((to, confidence) -> rows.add(new Migration(from, to, confidence))));
    rows.removeIf(row -> isVetoed(row.from()) || !hasPublishedEnds(row));
    Set<Anchor> reached = rows.stream().map(Migration::to).collect(Collectors.toSet());
    for (Migration wrong : vetoed) {
      rows.add(new Migration(wrong.from(), Migration.REMOVED, 0));
      if (!reached.contains(wrong.to())) {
        rows.add(new Migration(Migration.REMOVED, wrong.to(), 0));
      }
    }
    return List.copyOf(rows);
  }

  /** The names of old elements, given to their successors. */
  public List<TaughtName> carry(Set<TaughtName> names) {
    List<TaughtName> carried = new ArrayList<>();
    for (Migration row : rows()) {
      if (!row.to().equals(Migration.REMOVED) && row.to().context().isEmpty()) {
        for (TaughtName name : names) {
          if (name.versionCode() == old.versionCode() && name.hash().equals(row.from().hash())) {
            carried.add(new TaughtName(now.versionCode(), row.to().hash(), name.words()));
          }
        }
      }
    }
    return carried;
  }

  private void addMatches(ScreenPair pair) {
    pair.matches().stream()
        .filter(match -> match.successor() != null)
        .map(match -> Migration.of(pair, match))
        .forEach(row -> add(row.from(), row.to(), row.confidence()));
  }

  /** A vetoed removal leaves the element unknown. */
  private void applyVetoes(ScreenPair pair) {
    for (Match match : pair.matches()) {
      Migration row = Migration.of(pair, match);
      if (!hasPublishedEnds(row) || !vetoes.forbid(pair, match)) {
        continue;
      }
      if (match.successor() != null) {
        vetoedSources.add(row.from());
        vetoed.add(row);
      } else if (successors.containsKey(row.from())) {
        successors.get(row.from()).remove(Migration.REMOVED);
      }
    }
  }

  private void add(Anchor from, Anchor to, double confidence) {
    successors.computeIfAbsent(from, unused -> new TreeMap<>()).merge(to, confidence, Math::max);
  }

  /**
   * A device applies a row on every screen. One that is right on some screen must go if on this
   * pair it would lead to another element.
   */
  private void dropContradicted(ScreenPair pair) {
    Map<Anchor, Node> present = new HashMap<>();
    pair.now().screen().nodes().forEach(node -> present.put(pair.now().anchorOf(node), node));
    Set<Node> taken = new HashSet<>();
    pair.matches().stream().map(Match::successor).filter(Objects::nonNull).forEach(taken::add);
    for (Match match : pair.matches()) {
      SortedMap<Anchor, Double> found = successors.get(pair.old().anchorOf(match.old()));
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
        || !ElementIdentity.nameOf(target).equals(ElementIdentity.nameOf(match.old()));
  }

  /** An anchor is removed only if it is gone from every screen that had it. */
  private void addRemovals(RemovedElements removals, Set<Anchor> matched) {
    Set<Anchor> gone = new HashSet<>();
    Set<Anchor> mayRemain = new HashSet<>(matched);
    for (ObservedScreen screen : old.screens()) {
      List<ScreenPair> own = pairs.stream().filter(pair -> pair.old() == screen).toList();
      for (Node node : screen.screen().nodes()) {
        Anchor anchor = screen.anchorOf(node);
        boolean proven =
            !mayRemain.contains(anchor)
                && !own.isEmpty()
                && own.stream().allMatch(pair -> removals.provesGone(pair, node));
        (proven ? gone : mayRemain).add(anchor);
      }
    }
    gone.removeAll(mayRemain);
    gone.forEach(anchor -> add(anchor, Migration.REMOVED, 0));
  }
}
