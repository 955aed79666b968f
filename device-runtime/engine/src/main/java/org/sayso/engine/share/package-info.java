/** Opt-in sharing: what of a screen may leave the device, and the outbox that it waits in. */
@NullMarked
package org.sayso.engine.share;

import org.jspecify.annotations.NullMarked;
