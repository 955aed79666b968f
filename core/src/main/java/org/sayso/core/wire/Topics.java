package org.sayso.core.wire;

/** The Kafka topics. */
public final class Topics {
  /** {@link ScrapeRecord}s, keyed by package name. */
  public static final String SCRAPES = "sayso.scrapes";

  /** A JSON note for each record that a job could not use: where it is and why, never its bytes. */
  public static final String REJECTS = "sayso.rejects";

  private Topics() {}
}
