/** Expands a page in the light of all the others, and knows which pages a change reaches. */
@NullMarked
package org.sayso.wiki.expand;

import org.jspecify.annotations.NullMarked;
