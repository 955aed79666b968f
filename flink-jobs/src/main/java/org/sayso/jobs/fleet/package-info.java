/** The fleet job: scrapes in from Kafka; snapshots and the manifest out to the CDN. */
@NullMarked
package org.sayso.jobs.fleet;

import org.jspecify.annotations.NullMarked;
