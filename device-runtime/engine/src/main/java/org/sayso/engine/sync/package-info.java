/** Downloads the manifest and snapshots from the CDN. */
@NullMarked
package org.sayso.engine.sync;

import org.jspecify.annotations.NullMarked;
