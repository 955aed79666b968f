/** Picks the answer to a question out of wiki pages, the same way on a phone and on a server. */
@NullMarked
package org.sayso.wiki.answer;

import org.jspecify.annotations.NullMarked;
