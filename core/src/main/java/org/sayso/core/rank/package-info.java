/** Ranking by named features, with weights that are fitted and never set by hand. */
@NullMarked
package org.sayso.core.rank;

import org.jspecify.annotations.NullMarked;
