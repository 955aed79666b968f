/** The numbers, labels and grid that Sayso draws over an app. */
@NullMarked
package org.sayso.engine.overlay;

import org.jspecify.annotations.NullMarked;
