/** Builds each version's screen graph from the taps and scrolls that were reported. */
@NullMarked
package org.sayso.fleet.graph;

import org.jspecify.annotations.NullMarked;
