/** Whose row or page an element is on, so that a taught phrase doesn't move to someone else's. */
@NullMarked
package org.sayso.engine.owner;

import org.jspecify.annotations.NullMarked;
