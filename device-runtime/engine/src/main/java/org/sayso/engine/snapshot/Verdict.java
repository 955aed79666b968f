package org.sayso.engine.snapshot;

import java.util.Map;
import org.sayso.core.screen.Anchor;

/**
 * What a snapshot says became of an element.
 *
 * @param successors each with its confidence. There can be several, as a toolbar's button may have
 *     one hash on all screens before an update and a different one on each after it.
 * @param removed the element is known to be gone, rather than merely not found
 */
public record Verdict(Map<Anchor, Double> successors, boolean removed) {
  public static final Verdict UNKNOWN = new Verdict(Map.of(), false);
}
