package org.sayso.core.match;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/**
 * Maps the nodes of a screen, one to one, onto the same screen of another version. A first round
 * finds what is beyond doubt. Those pairs then serve as landmarks for a second round over all
 * nodes.
 */
public final class ElementMatcher {
  /** A wrong migration is worse than a missing one, so weaker pairs map to nothing. */
  private static final double MIN_CONFIDENCE = 0.55;

  private static final double LANDMARK_CONFIDENCE = 0.8;

  /** A pair that only its position sets apart from a rival is worth no more than this. */
  private static final double DECIDED_BY_POSITION = 0.6;

  /** Rivals whose likeness is within this are as good as each other. */
  private static final double TIE = 0.005;

  /** Distance only orders pairs that are alike otherwise. */
  private static final double DISTANCE_WEIGHT = 0.02;

  /** A key that this many nodes share tells none apart, and comparing them all is slow. */
  private static final int MAX_SHARING_A_KEY = 300;

  private static final int CANDIDATES_FOR_EACH_NODE = 8;

  private record Pair(NodeFeatures old, NodeFeatures now, double likeness, double distance) {
    double rank() {
      boolean sameClass = old.node.view().className().equals(now.node.view().className());
      return likeness - DISTANCE_WEIGHT * distance + (sameClass ? TIE / 2 : 0);
    }
  }

  private static final Comparator<Pair> BEST_FIRST =
      Comparator.comparingDouble(Pair::rank)
          .reversed()
          .thenComparingInt(pair -> pair.old.node.position())
          .thenComparingInt(pair -> pair.now.node.position());

  private final RiskyWords riskyWords;

  public ElementMatcher(RiskyWords riskyWords) {
    this.riskyWords = riskyWords;
  }

  /** One match for each node of {@code old}, in its order. */
  public List<Match> match(Screen old, Screen now) {
    List<NodeFeatures> olds = NodeFeatures.allOf(old, riskyWords);
    List<NodeFeatures> nows = NodeFeatures.allOf(now, riskyWords);
    Map<NodeFeatures, NodeFeatures> certain = new LinkedHashMap<>();
    assign(candidates(olds, nows, Landmarks.UNKNOWN)).values().stream()
        .filter(
            pair ->
                pair.likeness >= LANDMARK_CONFIDENCE
                    && pair.old.node.view().hasLabel()
                    && pair.now.node.view().hasLabel())
        .forEach(pair -> certain.put(pair.old, pair.now));
    Map<NodeFeatures, Pair> chosen =
        assign(candidates(olds, nows, new Landmarks(certain, olds, nows)));
    List<Match> matches = new ArrayList<>();
    for (NodeFeatures features : olds) {
      Pair pair = chosen.get(features);
      matches.add(
          pair == null
              ? new Match(features.node, null, 0)
              : new Match(features.node, pair.now.node, Math.round(pair.likeness * 100) / 100.0));
    }
    return matches;
  }

  /**
   * Best pairs first. One that has an equal rival still free is kept only if it is in its place.
   */
  private static Map<NodeFeatures, Pair> assign(List<Pair> pairs) {
    pairs.sort(BEST_FIRST);
    Map<NodeFeatures, List<Pair>> byNode = new HashMap<>();
    pairs.forEach(
        pair ->
            Stream.of(pair.old, pair.now)
                .forEach(
                    features ->
                        byNode.computeIfAbsent(features, unused -> new ArrayList<>()).add(pair)));
    Map<NodeFeatures, Pair> chosen = new LinkedHashMap<>();
    Set<NodeFeatures> taken = new HashSet<>();
    Predicate<Pair> free = pair -> !taken.contains(pair.old) && !taken.contains(pair.now);
    for (Pair pair : pairs) {
      if (!free.test(pair)) {
        continue;
      }
      boolean tied =
          Stream.of(pair.old, pair.now)
              .flatMap(features -> requireNonNull(byNode.get(features)).stream())
              .anyMatch(rival -> free.test(rival) && ties(pair, rival));
      Collections.addAll(taken, pair.old, pair.now);
      if (!tied) {
        chosen.put(pair.old, pair);
      } else if (pair.distance < 2 * MatchScorer.SPOT_TOLERANCE) {
        chosen.put(
            pair.old,
            new Pair(
                pair.old, pair.now, Math.min(pair.likeness, DECIDED_BY_POSITION), pair.distance));
      }
    }
    return chosen;
  }

  /** A node and its wrapper are no rivals, since a tap on either does the same. */
  private static boolean ties(Pair pair, Pair rival) {
    Node mine = pair.old == rival.old ? pair.now.node : pair.old.node;
    Node theirs = pair.old == rival.old ? rival.now.node : rival.old.node;
    return rival.likeness > pair.likeness - TIE && !mine.isWithin(theirs) && !theirs.isWithin(mine);
  }

  /** Blocking: only nodes that share an index key are compared. */
  private static List<Pair> candidates(
      List<NodeFeatures> olds, List<NodeFeatures> nows, Landmarks landmarks) {
    var scorer = new MatchScorer(landmarks);
    Map<Object, List<NodeFeatures>> byKey = new HashMap<>();
    nows.forEach(
        now ->
            indexKeys(now, landmarks)
                .forEach(key -> byKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(now)));
    List<Pair> pairs = new ArrayList<>();
    for (NodeFeatures old : olds) {
      indexKeys(old, landmarks).stream()
          .map(key -> byKey.getOrDefault(key, List.of()))
          .filter(sharing -> sharing.size() <= MAX_SHARING_A_KEY)
          .flatMap(List::stream)
          .distinct()
          .map(now -> new Pair(old, now, scorer.score(old, now), landmarks.displacement(old, now)))
          .filter(pair -> pair.likeness >= MIN_CONFIDENCE)
          .sorted(BEST_FIRST)
          .limit(CANDIDATES_FOR_EACH_NODE)
          .forEach(pairs::add);
    }
    return pairs;
  }

  private static List<Object> indexKeys(NodeFeatures features, Landmarks landmarks) {
    List<Object> indexKeys = new ArrayList<>(features.indexKeys());
    landmarks.sideOf(features).ifPresent(indexKeys::add);
    if (features.rowTitle != null && features.isDetailOfRow) {
      indexKeys.add(List.of(features.rowTitle.key));
    }
    if (features.names.isEmpty()) {
      indexKeys.add(features.kind);
    }
    return indexKeys;
  }
}
