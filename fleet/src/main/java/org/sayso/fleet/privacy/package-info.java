/**
 * Decides what may be published: only what a publisher, or at least k devices, reported
 * (k-anonymity).
 */
@NullMarked
package org.sayso.fleet.privacy;

import org.jspecify.annotations.NullMarked;
