package org.sayso.jobs.fleet;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Facts of one kind, app and cell, so that the cell's seats are read and written once for all of
 * them. Public only because Flink's serialiser needs that.
 *
 * @param facts never empty, and only sightings come in numbers
 */
public record Bundle(int lane, List<Fact> facts) {
  /** How many subtasks one app's cells can be spread over. It is part of the state's keys. */
  private static final int LANES = 16;

  static Bundle ofSightings(List<Fact> sightings) {
    return new Bundle(Math.floorMod(sightings.get(0).cell().hashCode(), LANES), sightings);
  }

  /** Publishers share a lane of their own, which keeps their order. */
  static Bundle ofScrape(Fact scrape) {
    return new Bundle(LANES, List.of(scrape));
  }

  /** One for each lane, since the device may have a seat in any. */
  static List<Bundle> ofErasure(Fact erasure) {
    return IntStream.range(0, LANES).mapToObj(lane -> new Bundle(lane, List.of(erasure))).toList();
  }

  /** Stands for all in what they share. */
  Fact first() {
    return facts.get(0);
  }

  String packageName() {
    return first().packageName();
  }

  String laneInApp() {
    return packageName() + " " + lane;
  }
}
