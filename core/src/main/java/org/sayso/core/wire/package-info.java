/** Screens as they travel through gRPC and Kafka, and the limits that both ends check. */
@NullMarked
package org.sayso.core.wire;

import org.jspecify.annotations.NullMarked;
