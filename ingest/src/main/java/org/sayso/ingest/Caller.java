package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import org.sayso.core.io.Bytes;

/** Who holds a known token, whose hash is the {@code id}. Lives for one call. */
record Caller(String token, String id, Role role) {
  enum Role {
    PUBLISHER,
    DEVICE,
    /** Revoked or forgotten. It may still ask to be forgotten. */
    FORMER_DEVICE
  }

  /** Of a pseudonym, and of a record's key. */
  static final int DIGITS = 32;

  /**
   * Made from the token, which ingest doesn't keep, so it can't be worked out from the registry.
   */
  String pseudonymIn(String packageName) {
    return derive("pseudonym", packageName.getBytes(UTF_8));
  }

  /** The same for a retry, so that compaction drops the copy, and meaningless without the token. */
  String recordKey(byte[] sighting, long receivedAt) {
    return derive("record of day " + Duration.ofMillis(receivedAt).toDays(), sighting);
  }

  private String derive(String purpose, byte[] from) {
    return Bytes.sha256(
        (purpose + "\n" + Bytes.sha256(from) + "\n" + token).getBytes(UTF_8), DIGITS);
  }

  @Override
  public String toString() {
    return role.name();
  }
}
