/** Compares two versions of a screen. */
@NullMarked
package org.sayso.cli.diff;

import org.jspecify.annotations.NullMarked;
