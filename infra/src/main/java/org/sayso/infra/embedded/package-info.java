/** Kafka, Flink and a CDN that run inside this process, on loopback. */
@NullMarked
package org.sayso.infra.embedded;

import org.jspecify.annotations.NullMarked;
