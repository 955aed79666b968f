/** Notices edits in a wiki's folder. */
@NullMarked
package org.sayso.wiki.watch;

import org.jspecify.annotations.NullMarked;
