/** The Kafka topics, and how a client reaches them. */
@NullMarked
package org.sayso.ingest.kafka;

import org.jspecify.annotations.NullMarked;
