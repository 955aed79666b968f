package org.sayso.fleet.migration;

import java.util.List;
import org.sayso.core.match.Match;
import org.sayso.fleet.screen.ObservedScreen;

/** A screen before and after an update. {@code matches} has one entry for each node of the old. */
public record ScreenPair(
    ObservedScreen old, ObservedScreen now, double likeness, List<Match> matches) {}
