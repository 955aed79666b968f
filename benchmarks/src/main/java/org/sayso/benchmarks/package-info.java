/** Measures the device runtime beside a plain implementation of VoiceOS's method. */
@NullMarked
package org.sayso.benchmarks;

import org.jspecify.annotations.NullMarked;
