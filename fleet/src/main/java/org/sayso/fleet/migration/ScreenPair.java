package org.sayso.fleet.migration;

import java.util.List;
import org.sayso.core.match.Match;
import org.sayso.fleet.screen.ObservedScreen;

/** A screen before and after an update, and what became of nodes of the old one. */
public record ScreenPair(
    ObservedScreen old, ObservedScreen now, double likeness, List<Match> matches) {}
