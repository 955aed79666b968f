/**
 * Finds a screen's elements again on the app's next version, and tells which screens are the same.
 */
@NullMarked
package org.sayso.core.match;

import org.jspecify.annotations.NullMarked;
