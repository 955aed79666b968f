package org.sayso.ingest.kafka;

import java.time.Duration;

/** The Kafka topics, and how long each keeps its records. */
public final class Topics {
  /** Publishers' {@link ScrapeRecord}s, keyed by package name. */
  public static final String SCRAPES = "sayso.scrapes";

  /** Long enough to span two releases of most apps. */
  public static final Duration SCRAPES_KEPT = Duration.ofDays(365);

  /** Devices' {@link SightingRecord}s. Compacted, so that a null value erases one. */
  public static final String SIGHTINGS = "sayso.sightings";

  /** {@link Erasure}s, kept for good. */
  public static final String ERASURES = "sayso.erasures";

  /** A JSON note for each record that a job could not use: where it is and why, never its bytes. */
  public static final String REJECTS = "sayso.rejects";

  /**
   * The latest {@link org.sayso.proto.wiki.WikiPageRecord} of each of a wiki's files. Compacted.
   */
  public static final String WIKI_PAGES = "sayso.wiki-pages";

  /** Short, so that the text of a page that was deleted or restricted soon leaves the disk. */
  public static final Duration WIKI_COMPACTED_AFTER = Duration.ofSeconds(1);

  /** A page of 1 MB in UTF-16 is up to half as long again in UTF-8. */
  public static final int WIKI_RECORD_BYTES = 2 << 20;

  private Topics() {}
}
