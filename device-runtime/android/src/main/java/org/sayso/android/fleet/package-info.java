/** The scheduled job that sends the outbox and syncs snapshots. */
@NullMarked
package org.sayso.android.fleet;

import org.jspecify.annotations.NullMarked;
