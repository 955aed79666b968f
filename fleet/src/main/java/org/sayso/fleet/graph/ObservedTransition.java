package org.sayso.fleet.graph;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sayso.core.wire.Scrapes;
import org.sayso.fleet.screen.Reporter;
import org.sayso.proto.Scrape;
import org.sayso.proto.SightingRecord;

/** A tap or a scroll that was reported, with the screens before and after it. */
public record ObservedTransition(Scrape scrape, Reporter reporter) {
  /** In a fixed order, without repeats. */
  public static List<ObservedTransition> all(
      Collection<Scrape> scrapes, List<SightingRecord> sample) {
    Stream<ObservedTransition> ofPublishers =
        scrapes.stream()
            .filter(Scrape::hasStep)
            .map(scrape -> new ObservedTransition(scrape, Reporter.publisher(scrape)))
            .sorted(Comparator.comparing(transition -> transition.reporter.id()));
    Stream<ObservedTransition> ofDevices =
        sample.stream()
            .map(
                seen ->
                    new ObservedTransition(seen.getSighting().getOutline(), Reporter.device(seen)))
            .filter(transition -> transition.scrape.hasStep());
    return Stream.concat(ofPublishers, ofDevices).distinct().toList();
  }

  boolean trusted() {
    return reporter.trusted();
  }

  Scrape before() {
    return Scrapes.withoutStep(scrape);
  }

  Scrape after() {
    return Scrapes.after(scrape);
  }

  /** The tapped node's position, or -1 for a scroll. */
  int node() {
    return scrape.getStep().getNode();
  }
}
