package org.sayso.fleet.screen;

import org.sayso.core.io.Bytes;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** Who uploaded a screen: a device, or a publisher, which is trusted. */
public record Reporter(String id, boolean trusted) {
  public static Reporter device(SightingRecord record) {
    return new Reporter(record.getPseudonym(), false);
  }

  /** Each distinct upload of a publisher counts as a reporter of its own. */
  public static Reporter publisher(Scrape scrape) {
    return new Reporter(Bytes.sha256(scrape.toByteArray()), true);
  }
}
