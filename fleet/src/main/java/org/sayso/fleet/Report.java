package org.sayso.fleet;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sayso.core.io.Bytes;
import org.sayso.core.wire.Scrapes;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.Sighting;
import org.sayso.proto.SightingRecord;

/** A screen that one device saw in one week, counted from the epoch by the edge's stamp. */
public record Report(String pseudonym, long week, Sighting sighting) {
  /** The {@code m} lowest pseudonyms of a {@link #cell} stand for all who visited it. */
  public static final int SAMPLE = 50;

  private static final Duration WEEK = Duration.ofDays(7);
  private static final long WEEKS_IN_WINDOW = Sightings.KEPT.dividedBy(WEEK);

  public static Report of(SightingRecord record) {
    return new Report(
        record.getPseudonym(), record.getReceivedAt() / WEEK.toMillis(), record.getSighting());
  }

  /** What is sampled: one layout in one week. A week expires whole, which keeps samples exact. */
  public String cell() {
    return week + " " + Layout.keyOf(sighting);
  }

  /** The visit alone, without what was done or taught there. */
  Report plain() {
    return new Report(
        pseudonym,
        week,
        sighting.toBuilder()
            .setOutline(Scrapes.withoutStep(sighting.getOutline()))
            .clearNames()
            .build());
  }

  /** The samples of the newest weeks, in a fixed order and without repeats. */
  static List<Report> sample(Evidence evidence) {
    List<Report> kept =
        evidence.reports().stream()
            .filter(report -> !evidence.erased().contains(report.pseudonym))
            .toList();
    long newest = kept.stream().mapToLong(Report::week).max().orElse(0);
    Map<String, SortedMap<String, SortedMap<String, Report>>> cells = new TreeMap<>();
    for (Report report : kept) {
      if (report.week > newest - WEEKS_IN_WINDOW) {
        cells
            .computeIfAbsent(report.cell(), unused -> new TreeMap<>())
            .computeIfAbsent(report.pseudonym, unused -> new TreeMap<>())
            .put(Bytes.sha256(report.sighting.toByteArray()), report);
      }
    }
    return cells.values().stream()
        .flatMap(devices -> devices.values().stream().limit(SAMPLE))
        .flatMap(screens -> screens.values().stream())
        .toList();
  }
}
