/** Turns the edits in a wiki's folder into page changes, and applies those to an index. */
@NullMarked
package org.sayso.wiki.feed;

import org.jspecify.annotations.NullMarked;
