package org.sayso.fleet.migration;

import org.sayso.core.match.Match;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.snapshot.SnapshotFormat;

/** An element of one version, and what it is on the next. */
public record Migration(Anchor from, Anchor to, double confidence) {
  static final Anchor REMOVED = new Anchor(SnapshotFormat.REMOVED, "");

  public static Migration of(ScreenPair pair, Match match) {
    Node successor = match.successor();
    return new Migration(
        pair.old().anchorOf(match.old()),
        successor == null ? REMOVED : pair.now().anchorOf(successor),
        match.confidence());
  }
}
