package org.sayso.core.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;

/** Maps the nodes of a screen, one to one, onto the same screen of another version. */
public final class ElementMatcher {
  /** A wrong migration is worse than a missing one, so weaker pairs map to nothing. */
  private static final double MIN_CONFIDENCE = 0.55;

  /** A word or id that this many nodes share tells none apart, and comparing them all is slow. */
  private static final int MAX_SHARING_A_CLUE = 300;

  private static final int CANDIDATES_FOR_EACH_NODE = 8;

  private record Pair(Node old, Node now, double score) {}

  private static final Comparator<Pair> BEST_FIRST =
      Comparator.comparingDouble(Pair::score)
          .reversed()
          .thenComparingInt(pair -> pair.old.position())
          .thenComparingInt(pair -> pair.now.position());

  private final RiskyWords riskyWords;

  public ElementMatcher(RiskyWords riskyWords) {
    this.riskyWords = riskyWords;
  }

  /** One match for each node of {@code old}, in its order. */
  public List<Match> match(Screen old, Screen now) {
    List<Pair> pairs = candidates(Profile.allOf(old, riskyWords), Profile.allOf(now, riskyWords));
    pairs.sort(BEST_FIRST);
    Map<Node, Pair> chosen = new HashMap<>();
    Set<Node> taken = new HashSet<>();
    for (Pair pair : pairs) {
      if (!chosen.containsKey(pair.old) && taken.add(pair.now)) {
        chosen.put(pair.old, pair);
      }
    }
    List<Match> matches = new ArrayList<>();
    for (Node node : old.nodes()) {
      Pair pair = chosen.get(node);
      matches.add(
          pair == null
              ? new Match(node, null, 0)
              : new Match(node, pair.now, Math.round(pair.score * 100) / 100.0));
    }
    return matches;
  }

  private static List<Pair> candidates(List<Profile> olds, List<Profile> nows) {
    Map<String, List<Profile>> byClue = new HashMap<>();
    for (Profile now : nows) {
      now.clues()
          .forEach(clue -> byClue.computeIfAbsent(clue, unused -> new ArrayList<>()).add(now));
    }
    List<Pair> pairs = new ArrayList<>();
    for (Profile old : olds) {
      old.clues().stream()
          .map(clue -> byClue.getOrDefault(clue, List.of()))
          .filter(sharing -> sharing.size() <= MAX_SHARING_A_CLUE)
          .flatMap(List::stream)
          .distinct()
          .map(now -> new Pair(old.node, now.node, Likeness.of(old, now)))
          .filter(pair -> pair.score >= MIN_CONFIDENCE)
          .sorted(BEST_FIRST)
          .limit(CANDIDATES_FOR_EACH_NODE)
          .forEach(pairs::add);
    }
    return pairs;
  }
}
