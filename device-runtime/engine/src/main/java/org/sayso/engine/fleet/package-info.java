/** The device's side of a fleet: enrolling, sending the outbox, and asking to be forgotten. */
@NullMarked
package org.sayso.engine.fleet;

import org.jspecify.annotations.NullMarked;
