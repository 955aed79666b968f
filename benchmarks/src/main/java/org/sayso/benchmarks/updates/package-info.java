/** Generates releases of made-up apps, and fits the weights that match one release to the next. */
@NullMarked
package org.sayso.benchmarks.updates;

import org.jspecify.annotations.NullMarked;
