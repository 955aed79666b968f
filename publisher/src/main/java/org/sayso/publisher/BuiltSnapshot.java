package org.sayso.publisher;

import java.util.Map;

/**
 * A snapshot that is ready to publish.
 *
 * @param offsets for each Kafka partition, the last upload that it takes in
 */
@SuppressWarnings("ArrayRecordComponent") // Passed along whole, and never compared.
public record BuiltSnapshot(String packageName, byte[] gzipped, Map<Integer, Long> offsets) {
  /** With no bytes, the app has nothing that may be published any more. */
  boolean isWithdrawal() {
    return gzipped.length == 0;
  }
}
