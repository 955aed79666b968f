package org.sayso.fleet.migration;

import java.util.List;
import org.sayso.core.match.Match;
import org.sayso.fleet.screen.ObservedScreen;

/** A screen before and after an update, and what became of nodes of the old one. */
public record ScreenPair(
    ObservedScreen old, ObservedScreen now, double likeness, List<Match> matches) {
  /** Takes the other's matches if it is of the same two screens, and says whether it was. */
  boolean absorb(ScreenPair other) {
    boolean same = old == other.old && now == other.now;
    if (same) {
      other.matches.forEach(match -> matches.set(match.old().position(), match));
    }
    return same;
  }
}
