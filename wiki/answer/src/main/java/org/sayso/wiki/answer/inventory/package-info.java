/** Exact answers: where an item is, what a container holds, and what front matter states. */
@NullMarked
package org.sayso.wiki.answer.inventory;

import org.jspecify.annotations.NullMarked;
