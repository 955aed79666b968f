/** Simulates a fleet, and times the backend beside its baselines. */
@NullMarked
package org.sayso.benchmarks.backend;

import org.jspecify.annotations.NullMarked;
