/** Finds the programs that the drivers run. */
@NullMarked
package org.sayso.desktop.program;

import org.jspecify.annotations.NullMarked;
