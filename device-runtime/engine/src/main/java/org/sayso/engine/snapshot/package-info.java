/** Reads the fleet's snapshots on the device. They are never written here, only replaced whole. */
@NullMarked
package org.sayso.engine.snapshot;

import org.jspecify.annotations.NullMarked;
