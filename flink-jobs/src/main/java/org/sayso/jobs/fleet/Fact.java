package org.sayso.jobs.fleet;

/**
 * A valid record. Public only because Flink's serialiser needs that.
 *
 * @param cell what it is sampled within
 * @param subject a device's pseudonym, a publisher's screen's digest, or what an erasure names
 * @param payload a {@link Scrape} or a {@link SightingRecord}
 */
@SuppressWarnings("ArrayRecordComponent") // Flink passes bytes fastest, and never compares them.
public record Fact(
    Kind kind,
    String packageName,
    String cell,
    String subject,
    String id,
    byte[] payload,
    int partition,
    long offset) {

  /** Which topic it came from. */
  public enum Kind {
    SCRAPE,
    SIGHTING,
    ERASURE
  }
}
