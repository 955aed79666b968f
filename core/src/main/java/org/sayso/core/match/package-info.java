/** Finds a screen's elements again on the app's next version. See docs/matching.md. */
@NullMarked
package org.sayso.core.match;

import org.jspecify.annotations.NullMarked;
