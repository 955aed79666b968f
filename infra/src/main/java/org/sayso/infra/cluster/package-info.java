/** Sets up and drives an operator's own Kafka, Flink and store. */
@NullMarked
package org.sayso.infra.cluster;

import org.jspecify.annotations.NullMarked;
