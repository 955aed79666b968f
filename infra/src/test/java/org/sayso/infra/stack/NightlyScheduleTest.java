package org.sayso.infra.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NightlyScheduleTest {
  @ParameterizedTest
  @CsvSource({
    ", 2026-03-10T12:00, true",
    "2026-03-10T03:05, 2026-03-10T23:00, false",
    "2026-03-10T03:05, 2026-03-11T02:59, false",
    "2026-03-10T23:00, 2026-03-11T03:00, true",
    "2026-03-08T03:05, 2026-03-11T01:00, true"
  })
  void isDueOnceANightAndAfterAMissedOne(LocalDateTime last, LocalDateTime now, boolean due) {
    ZoneId zone = ZoneId.of("Asia/Tokyo");
    assertThat(
            NightlySchedule.isDue(
                Optional.ofNullable(last).map(time -> time.atZone(zone).toInstant()),
                now.atZone(zone)))
        .isEqualTo(due);
  }
}
