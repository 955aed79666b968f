package org.sayso.engine.share;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Bytes;
import org.sayso.core.wire.Sightings;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.ShippedText;
import org.sayso.proto.Sighting;
import org.sayso.sqlite.JdbcOpener;

class SharingTest {
  private static final Instant START = Instant.parse("2026-03-01T00:00:00Z");

  private static final AppCopies COPIES = (app, version) -> ShippedText.of(List.of("Send"));

  @TempDir Path home;
  private Sharing sharing;
  private final List<Sighting> received = new ArrayList<>();

  private Sharing open(Duration later) {
    return new Sharing(home, new JdbcOpener(), Clock.fixed(START.plus(later), ZoneOffset.UTC));
  }

  @BeforeEach
  void turnOn() {
    sharing = open(Duration.ZERO);
    sharing.turnOn(Sketch.APP);
  }

  @AfterEach
  void close() {
    sharing.close();
  }

  private void see(int versions) {
    IntStream.range(0, versions)
        .forEach(version -> sharing.saw(screen(version, button("Send")), COPIES));
  }

  @Test
  void turningAnAppOffEmptiesItsQueueAndKeepsItEmpty() {
    see(2);
    assertThat(sharing.outbox().size()).isEqualTo(2);
    sharing.turnOff(Sketch.APP);
    see(3);
    assertThat(sharing.outbox().size()).isZero();
  }

  @Test
  void whatIsSentIsThePreviewAndIsNotSentAgainForTwoWeeks() {
    see(1);
    sharing.outbox().send(received::addAll);
    assertThat(received)
        .containsExactly(sharing.preview(screen(0, button("Send")), Map.of(), COPIES).leaves());
    see(1);
    assertThat(sharing.outbox().size()).isZero();
    sharing.close();
    sharing = open(Outbox.RESEND_AFTER.plusDays(1));
    see(1);
    assertThat(sharing.outbox().size()).isOne();
  }

  @Test
  void aFullOutboxDropsItsOldestAndGoesInBatches() {
    see(Outbox.CAPACITY + 5);
    List<Integer> batches = new ArrayList<>();
    sharing
        .outbox()
        .send(
            batch -> {
              batches.add(batch.size());
              received.addAll(batch);
            });
    assertThat(batches).hasSize(20).containsOnly(Sightings.MAX_IN_REQUEST);
    assertThat(received.get(0).getOutline().getVersionCode()).isEqualTo(5);
  }

  @Test
  void aFinalRefusalDropsOnlyTheScreenRefused() {
    see(9);
    Outbox.Delivery delivery =
        sharing
            .outbox()
            .send(
                batch -> {
                  if (batch.stream()
                      .anyMatch(sighting -> sighting.getOutline().getVersionCode() == 4)) {
                    throw new BadInputException("no");
                  }
                });
    assertThat(delivery).isEqualTo(new Outbox.Delivery(8, 1));
    assertThat(sharing.outbox().size()).isZero();
  }

  @Test
  void aPassingFailureKeepsEverythingAndDoublesTheWait() {
    see(3);
    for (int longest : List.of(30, 60, 120)) {
      assertThatThrownBy(
              () ->
                  sharing
                      .outbox()
                      .send(
                          batch -> {
                            throw new ServiceException("later");
                          }))
          .hasMessage("later");
      assertThat(sharing.outbox().nextAttempt())
          .isBetween(START.plusSeconds(longest / 2), START.plusSeconds(longest));
    }
    assertThat(sharing.outbox().send(received::addAll).sent()).isEqualTo(3);
    assertThat(sharing.outbox().nextAttempt()).isBefore(START);
  }

  @Test
  void aSendThatAForgetOvertakesLeavesNothingInAnyFile() throws IOException {
    see(3);

    sharing
        .outbox()
        .send(
            batch -> {
              received.addAll(batch);
              try (Sharing other = open(Duration.ZERO)) {
                other.turnAllOff();
                other.dropToken();
              }
            });

    for (String file : List.of("sharing.db", "sharing.db-wal")) {
      assertThat(Files.readString(home.resolve(file), ISO_8859_1))
          .doesNotContain(Sketch.APP, Bytes.sha256(received.get(0).toByteArray()));
    }
  }

  @Test
  void aFailureUnderAClockYearsAheadHoldsNothingUpOnceTheClockIsRight() {
    see(3);
    try (Sharing ahead = open(Duration.ofDays(4_000))) {
      Consumer<List<Sighting>> refusing =
          batch -> {
            throw new ServiceException("the certificate has expired");
          };
      assertThatThrownBy(() -> ahead.outbox().send(refusing)).isInstanceOf(ServiceException.class);
    }

    assertThat(sharing.outbox().nextAttempt()).isBefore(START);
    assertThat(sharing.outbox().send(received::addAll).sent()).isEqualTo(3);
  }

  @Test
  void theObserverLeavesNoFileWhenOffAndOnlyWarnsOfADamagedOne(@TempDir Path other)
      throws IOException {
    List<String> warnings = new ArrayList<>();
    try (var observer =
        new SharingObserver(other, new JdbcOpener(), Clock.systemUTC(), COPIES, warnings::add)) {
      observer.saw(screen(button("Send")));
      assertThat(other).isEmptyDirectory();
      Files.writeString(other.resolve("sharing.db"), "not a database");
      observer.saw(screen(button("Send")));
      observer.saw(screen(button("Reply")));
    }
    assertThat(warnings).singleElement().asString().contains("sharing is paused", "sharing.db");
  }
}
