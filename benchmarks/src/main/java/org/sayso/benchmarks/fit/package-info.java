/** Fits the rankers' weights, and measures them on apps that were left out of the fit. */
@NullMarked
package org.sayso.benchmarks.fit;

import org.jspecify.annotations.NullMarked;
