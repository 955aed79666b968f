/** Compares what is written with what is heard: folding, stems, typos and number words. */
@NullMarked
package org.sayso.core.text;

import org.jspecify.annotations.NullMarked;
