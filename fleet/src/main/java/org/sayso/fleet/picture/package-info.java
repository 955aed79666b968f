/** Draws screens as SVG, for the pages that commands write and for the console. */
@NullMarked
package org.sayso.fleet.picture;

import org.jspecify.annotations.NullMarked;
