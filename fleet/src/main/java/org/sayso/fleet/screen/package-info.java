/**
 * An uploaded screen as a tree, who reported it, and the keys by which screens and elements are
 * compared.
 */
@NullMarked
package org.sayso.fleet.screen;

import org.jspecify.annotations.NullMarked;
