/** The Lucene index of a wiki: keeping it up to date, and searching, reading and asking it. */
@NullMarked
package org.sayso.wiki.index;

import org.jspecify.annotations.NullMarked;
