/** All that a device has stored or synced, as one session sees it. */
@NullMarked
package org.sayso.engine.memory;

import org.jspecify.annotations.NullMarked;
