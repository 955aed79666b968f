package org.sayso.engine.snapshot;

import java.util.Map;
import java.util.Optional;
import org.sayso.core.screen.Anchor;

/**
 * What a snapshot's migrations say became of an element.
 *
 * @param anchors each with its confidence. There can be several, as a toolbar's button may have one
 *     hash on all screens before an update and a different one on each after it.
 * @param removed the element is known to be gone, rather than merely not found
 * @param move the last one on the way, if an update took the element off its screen
 */
public record Successors(Map<Anchor, Double> anchors, boolean removed, Optional<Move> move) {
  public static final Successors UNKNOWN = new Successors(Map.of(), false, Optional.empty());
}
