package org.sayso.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Anchor;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.sqlite.JdbcOpener;

class PruningTest {
  @TempDir Path home;
  private Sql sql;

  @BeforeEach
  void open() {
    sql = DeviceSchema.open(new JdbcOpener(), home.resolve("device.db"), warning -> {});
  }

  @AfterEach
  void close() {
    sql.close();
  }

  private static Clock day(int day) {
    return Clock.fixed(Instant.EPOCH.plus(Duration.ofDays(day)), ZoneOffset.UTC);
  }

  private void store(int day, ScrapingMode mode, Screen screen) {
    new ScreenStore(sql, day(day)).store(screen, stored -> List.of(), mode);
  }

  private List<String> texts() {
    return sql.query(
        "SELECT text FROM scraped_elements WHERE text NOT LIKE 'filler%' ORDER BY id",
        row -> row.text(0));
  }

  @Test
  void theElementsOfATaughtSequenceStay() {
    Screen old = screen(button("passing"), button("shown"));
    store(1, ScrapingMode.DYNAMIC, old);
    var target =
        new TaughtPhrase(
            "mine",
            Sketch.APP,
            1,
            Anchor.of(old, Sketch.find(old, "shown")),
            "",
            0,
            "",
            Optional.empty());
    new SequenceStore(sql, day(1))
        .put(
            new SequenceStore.Name("id", "mine", "mine"),
            List.of(
                step(1, SequenceStep.Kind.CLICK, target), step(2, SequenceStep.Kind.BACK, target)));

    Pruning.run(sql, day(40).millis(), 100);

    assertThat(texts()).containsExactly("shown");
  }

  private static SequenceStep step(int number, SequenceStep.Kind kind, TaughtPhrase target) {
    return new SequenceStep(number, kind, target, "", "", Optional.empty(), Optional.empty());
  }

  @Test
  void oldPassingContentGoesAsNewArrivesButNeverWhatWasTaught() {
    Screen old = screen(button("passing"), button("stable").id("stable"), button("taught"));
    store(1, ScrapingMode.DYNAMIC, old);
    store(1, ScrapingMode.LEARN_APP, screen(button("crawled")));
    Node taught = Sketch.find(old, "taught");
    new TaughtStore(sql, day(1))
        .put(
            new TaughtPhrase(
                "mine", Sketch.APP, 1, Anchor.of(old, taught), "", 0, "", Optional.empty()),
            new TaughtStore.TaughtElement(old, taught));

    store(
        40,
        ScrapingMode.DYNAMIC,
        screen(
            IntStream.range(0, Pruning.INTERVAL_ROWS)
                .mapToObj(i -> button("filler " + i))
                .toArray(Sketch[]::new)));
    assertThat(texts()).containsExactly("stable", "taught", "crawled");

    Pruning.run(sql, day(40).millis(), 100);
    assertThat(texts()).containsExactly("taught", "crawled");
    assertThat(sql.queryNumber("SELECT count(*) FROM scraped_elements WHERE text LIKE 'filler%'"))
        .isEqualTo(100);
    assertThat(sql.query("PRAGMA foreign_key_check", row -> row.text(0))).isEmpty();
  }
}
