/** Estimates how likely each element is to be there on the next visit to its screen. */
@NullMarked
package org.sayso.fleet.stability;

import org.jspecify.annotations.NullMarked;
