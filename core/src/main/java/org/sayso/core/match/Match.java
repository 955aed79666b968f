package org.sayso.core.match;

import org.jspecify.annotations.Nullable;
import org.sayso.core.screen.Node;

/**
 * Where an old node went.
 *
 * @param successor null when the node is gone, or when the matcher is unsure
 * @param confidence from 0 to 1; 0 without a successor
 */
public record Match(Node old, @Nullable Node successor, double confidence) {}
