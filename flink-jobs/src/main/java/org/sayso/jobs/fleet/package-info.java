/**
 * The fleet job: uploads in from Kafka; snapshots and the manifest out to the CDN. Start at {@link
 * org.sayso.jobs.fleet.FleetJob}.
 */
@NullMarked
package org.sayso.jobs.fleet;

import org.jspecify.annotations.NullMarked;
