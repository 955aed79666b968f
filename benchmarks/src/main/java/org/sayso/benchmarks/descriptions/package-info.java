/**
 * Fits the ranker of descriptions. It draws made-up screens, has a simulated speaker describe what
 * a person would see on them, and gives the ranker only what an app would report.
 */
@NullMarked
package org.sayso.benchmarks.descriptions;

import org.jspecify.annotations.NullMarked;
