package org.sayso.core.match;

import java.util.List;
import org.sayso.core.rank.Features;

/**
 * An old element and what it may have become.
 *
 * @param features of each candidate, and last those of "none of these"
 */
public record Choice(Element old, List<Element> candidates, List<Features> features) {}
