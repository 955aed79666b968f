/** The local stack: a Kafka broker, Flink, ingest and the CDN in one process, all on loopback. */
@NullMarked
package org.sayso.infra;

import org.jspecify.annotations.NullMarked;
