/** Picks the devices whose sightings count, so that an app's evidence stays bounded. */
@NullMarked
package org.sayso.fleet.sampling;

import org.jspecify.annotations.NullMarked;
