package org.sayso.fleet.stability;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.PriorStability;
import org.sayso.core.screen.Screen;
import org.sayso.core.screen.ScreenIdentity;
import org.sayso.fleet.screen.ElementIdentity;
import org.sayso.fleet.screen.ObservedScreen;
import org.sayso.fleet.screen.Ownership;
import org.sayso.fleet.screen.Reporter;

/**
 * How likely each element of one app version is to be there on the next visit to its screen: the
 * mean of a Beta-binomial posterior, whose Beta prior is centred on {@link PriorStability}.
 *
 * <p>That prior marks a node down for having no text, though text is what changes. So for such a
 * node it is first updated with how its peers fare in this app (partial pooling).
 */
public final class Stability {
  /**
   * The strength of an element's prior: it weighs as much as this many further visits to its
   * screen.
   */
  private static final double PRIOR_STRENGTH = 1;

  /** Peers share screens, so their trials are correlated: this many weigh as much as the prior. */
  private static final double PRIOR_STRENGTH_AGAINST_PEERS = 20;

  public record Score(double stability, int sightings) {}

  /** Out of the visits after the first, how many showed the element again. */
  private record Returns(long successes, long trials) {
    static final Returns NONE = new Returns(0, 0);

    Returns plus(Returns other) {
      return new Returns(successes + other.successes, trials + other.trials);
    }

    double posteriorMean(double priorMean, double strength) {
      return (strength * priorMean + successes) / (strength + trials);
    }
  }

  /** Nodes without text are peers if they are of one kind. A node with text has no peers. */
  private enum Kind {
    TEXT,
    FRAME,
    CONTENT
  }

  /** A screen in one language: German visitors say nothing about an English label. */
  private static final class ScreenGroup {
    final ObservedScreen first;
    final Set<Reporter> visitors = new HashSet<>();
    final Map<String, Set<Reporter>> reportersByIdentity = new HashMap<>();

    ScreenGroup(ObservedScreen first) {
      this.first = first;
    }

    double likeness(ObservedScreen observed) {
      return first.trusted() == observed.trusted() && first.sharesLanguage(observed)
          ? first.likeness(observed)
          : 0;
    }
  }

  /** For one hash, the sets that count for it. Later observations go on filling them. */
  private static final class Tally {
    final double prior;
    final Kind kind;
    final Set<Set<Reporter>> reporters = Collections.newSetFromMap(new IdentityHashMap<>());
    final Set<ScreenGroup> groups = new HashSet<>();

    Tally(ObservedScreen observed, Node node) {
      prior = PriorStability.of(node);
      boolean content = !Ownership.belongsToApp(observed, node) || node.view().isEditable();
      Kind withoutText = content ? Kind.CONTENT : Kind.FRAME;
      kind = node.view().text().isEmpty() ? withoutText : Kind.TEXT;
    }

    Returns returns() {
      return new Returns(
          reporters.stream().flatMap(Set::stream).distinct().count() - 1,
          groups.stream().flatMap(group -> group.visitors.stream()).distinct().count() - 1);
    }
  }

  private Stability() {}

  /** By element hash. Until some screen has a second reporter, each has its prior. */
  public static SortedMap<String, Score> measure(List<ObservedScreen> observations) {
    Map<String, Tally> tallies = tally(observations);
    // Publishers' elements alone are peers: what few devices saw must not move a published figure.
    Map<Kind, Returns> peers = new EnumMap<>(Kind.class);
    List<ObservedScreen> ofPublishers =
        observations.stream().filter(ObservedScreen::trusted).toList();
    tally(ofPublishers)
        .values()
        .forEach(tally -> peers.merge(tally.kind, tally.returns(), Returns::plus));
    peers.remove(Kind.TEXT);
    SortedMap<String, Score> scores = new TreeMap<>();
    tallies.forEach(
        (hash, tally) -> {
          Returns ofPeers = peers.getOrDefault(tally.kind, Returns.NONE);
          double priorMean = ofPeers.posteriorMean(tally.prior, PRIOR_STRENGTH_AGAINST_PEERS);
          Returns own = tally.returns();
          double stability = own.posteriorMean(priorMean, PRIOR_STRENGTH);
          scores.put(hash, new Score(Math.round(stability * 100) / 100.0, (int) own.successes + 1));
        });
    return scores;
  }

  private static Map<String, Tally> tally(List<ObservedScreen> observations) {
    List<ScreenGroup> groups = new ArrayList<>();
    Map<String, Tally> tallies = new HashMap<>();
    Map<Screen, List<String>> identitiesByScreen = new HashMap<>();
    for (ObservedScreen observed : observations) {
      Screen screen = observed.screen();
      ScreenGroup group = groupOf(observed, groups);
      group.visitors.add(observed.reporter());
      List<String> identities = identitiesByScreen.computeIfAbsent(screen, ElementIdentity::of);
      for (Node node : screen.nodes()) {
        Tally tally =
            tallies.computeIfAbsent(screen.hash(node), unused -> new Tally(observed, node));
        tally.groups.add(group);
        for (String identity : List.of(screen.hash(node), identities.get(node.position()))) {
          Set<Reporter> reporters =
              group.reportersByIdentity.computeIfAbsent(identity, unused -> new HashSet<>());
          reporters.add(observed.reporter());
          tally.reporters.add(reporters);
        }
      }
    }
    return tallies;
  }

  private static ScreenGroup groupOf(ObservedScreen observed, List<ScreenGroup> groups) {
    ScreenGroup best = null;
    double needed = ScreenIdentity.SAME_SCREEN;
    for (ScreenGroup group : groups) {
      double likeness = group.likeness(observed);
      if (likeness >= needed) {
        best = group;
        needed = likeness;
      }
    }
    if (best == null) {
      best = new ScreenGroup(observed);
      groups.add(best);
    }
    return best;
  }
}
