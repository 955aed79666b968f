/** Fits the ranker from words to a route's goal, on model-written apps and tasks. */
@NullMarked
package org.sayso.benchmarks.routes;

import org.jspecify.annotations.NullMarked;
