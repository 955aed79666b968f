package org.sayso.jobs.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShortlistTest {
  private static final Cell INBOX = new Cell("app", "inbox");

  private final Shortlist shortlist = new Shortlist();
  private final List<Integer> checked = new ArrayList<>();

  private void offer(Cell cell, int rank, boolean valid) {
    String pseudonym = "%032d".formatted(rank);
    var fact = new Fact(Fact.Kind.SIGHTING, "app", cell.name(), pseudonym, "", new byte[0], 0, 0);
    shortlist.offer(
        cell,
        new Shortlist.Candidate(
            pseudonym,
            1,
            () -> {
              checked.add(rank);
              return Optional.of(fact).filter(unused -> valid);
            }));
  }

  private void offerHighestFirst(int devices) {
    IntStream.range(0, devices).forEach(place -> offer(INBOX, devices - place, true));
  }

  private List<Integer> release(long now) {
    return shortlist.release(now).stream()
        .flatMap(bundle -> bundle.facts().stream())
        .map(fact -> Integer.valueOf(fact.subject()))
        .toList();
  }

  @Test
  void checksAndReleasesOnlyTheLowestOfACellAndThoseOnce() {
    offerHighestFirst(3 * Seats.DEVICES);

    assertThat(release(0))
        .isEqualTo(IntStream.rangeClosed(1, Seats.DEVICES).boxed().toList())
        .isEqualTo(checked);
    assertThat(release(0)).isEmpty();
  }

  @Test
  void rulesOutOnlyThoseAfterAFullListInTheSameCell() {
    offerHighestFirst(Seats.DEVICES);
    release(0);

    offer(INBOX, Seats.DEVICES, true);
    offer(INBOX, Seats.DEVICES + 1, true);
    offer(new Cell("app", "settings"), 5_000, true);
    offer(new Cell("other", "inbox"), 6_000, true);

    assertThat(release(0)).containsExactlyInAnyOrder(Seats.DEVICES, 5_000, 6_000);
  }

  @Test
  void anInvalidRecordKeepsNobodyOut() {
    IntStream.rangeClosed(1, Seats.DEVICES).forEach(rank -> offer(INBOX, rank, false));
    offer(INBOX, 5_000, true);

    assertThat(release(0)).containsExactly(5_000);
  }

  @Test
  void letsEveryoneThroughAgainAfterAWhileSoThatFreedSeatsFill() {
    offerHighestFirst(Seats.DEVICES);
    release(0);
    release(Shortlist.REMEMBERED.toMillis());

    offer(INBOX, 5_000, true);

    assertThat(release(Shortlist.REMEMBERED.toMillis())).containsExactly(5_000);
  }
}
