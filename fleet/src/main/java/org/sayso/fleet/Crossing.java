package org.sayso.fleet;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.io.Bytes;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/** A step that a device or a publisher took. A publisher's witness is the step's own digest. */
record Crossing(Scrape scrape, String witness, boolean trusted) {
  /** In a fixed order, without repeats. */
  static List<Crossing> all(Collection<Scrape> scrapes, List<Report> reports) {
    return Stream.concat(
            scrapes.stream()
                .filter(Scrape::hasStep)
                .map(scrape -> new Crossing(scrape, Bytes.sha256(scrape.toByteArray()), true))
                .sorted(Comparator.comparing(Crossing::witness)),
            reports.stream()
                .filter(report -> report.sighting().getOutline().hasStep())
                .map(
                    report ->
                        new Crossing(report.sighting().getOutline(), report.pseudonym(), false)))
        .distinct()
        .toList();
  }

  Scrape before() {
    return Scrapes.withoutStep(scrape);
  }

  Scrape after() {
    return Scrapes.after(scrape);
  }

  /** -1 for a scroll. */
  int node() {
    return scrape.getStep().getNode();
  }
}
