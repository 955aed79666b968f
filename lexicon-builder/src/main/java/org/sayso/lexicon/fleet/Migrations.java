package org.sayso.lexicon.fleet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.match.ScreenPrint;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Screen;

/** Pairs the screens of two versions, and then the elements of each pair. */
final class Migrations {
  /** Screens less alike than this are not versions of each other. */
  private static final double RELATED_SCREENS = 0.3;

  /** A screen is also paired with rivals this close to its best match: its other scroll states. */
  private static final double NEARLY_BEST = 0.9;

  /** Bounds the work when an app has many screens that look alike. */
  private static final int MAX_PARTNERS = 4;

  private static final ElementMatcher MATCHER = new ElementMatcher(RiskyWords.builtIn());

  private final SortedMap<Anchor, SortedMap<Anchor, Double>> successors = new TreeMap<>();

  private Migrations() {}

  /** An element whose screen was not found again gets no row: it is unknown, not removed. */
  static List<Migration> between(List<Visit> olds, List<Visit> nows) {
    var migrations = new Migrations();
    List<ScreenPrint> oldPrints = olds.stream().map(Visit::screen).map(ScreenPrint::new).toList();
    List<ScreenPrint> nowPrints = nows.stream().map(Visit::screen).map(ScreenPrint::new).toList();
    Set<List<Integer>> pairs = new HashSet<>();
    for (int now = 0; now < nows.size(); now++) {
      for (int old : partners(nowPrints.get(now), oldPrints)) {
        pairs.add(List.of(old, now));
      }
    }
    pairs.forEach(pair -> migrations.add(olds.get(pair.get(0)), nows.get(pair.get(1))));
    return migrations.rows();
  }

  private static List<Integer> partners(ScreenPrint screen, List<ScreenPrint> others) {
    double[] likeness = others.stream().mapToDouble(screen::likeness).toArray();
    double needed =
        Math.max(RELATED_SCREENS, NEARLY_BEST * Arrays.stream(likeness).max().orElse(0));
    return IntStream.range(0, likeness.length)
        .boxed()
        .filter(other -> likeness[other] >= needed)
        .sorted(Comparator.comparingDouble(other -> -likeness[other]))
        .limit(MAX_PARTNERS)
        .toList();
  }

  private void add(Visit before, Visit after) {
    Screen old = before.screen();
    Screen now = after.screen();
    for (Match match : MATCHER.match(old, now)) {
      if (match.successor() == null && !after.legible()) {
        // It may be there under words that we can't read.
        continue;
      }
      var found =
          successors.computeIfAbsent(Anchor.of(old, match.old()), unused -> new TreeMap<>());
      if (match.successor() != null) {
        found.merge(Anchor.of(now, match.successor()), match.confidence(), Math::max);
      }
    }
  }

  private List<Migration> rows() {
    List<Migration> rows = new ArrayList<>();
    successors.forEach(
        (from, found) -> {
          if (found.isEmpty()) {
            rows.add(new Migration(from, Migration.REMOVED, 0));
          }
          found.forEach((to, confidence) -> rows.add(new Migration(from, to, confidence)));
        });
    return rows;
  }
}
