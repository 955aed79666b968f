/** Measures the device runtime and the wiki, where possible beside a plain implementation. */
@NullMarked
package org.sayso.benchmarks;

import org.jspecify.annotations.NullMarked;
