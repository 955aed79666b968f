/** The gRPC edge. It checks the token, validates, and answers once Kafka has the records. */
@NullMarked
package org.sayso.ingest;

import org.jspecify.annotations.NullMarked;
