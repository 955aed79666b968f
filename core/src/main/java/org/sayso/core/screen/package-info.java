/**
 * A screen as an immutable tree, and what identifies its elements: hash, anchor and prior
 * stability.
 */
@NullMarked
package org.sayso.core.screen;

import org.jspecify.annotations.NullMarked;
