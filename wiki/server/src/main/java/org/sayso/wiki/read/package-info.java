/** Finds the pages of a wiki folder, and reads their names and front matter. */
@NullMarked
package org.sayso.wiki.read;

import org.jspecify.annotations.NullMarked;
