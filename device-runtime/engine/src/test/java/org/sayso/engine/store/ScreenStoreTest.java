package org.sayso.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.io.Json;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.Device;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.sqlite.JdbcOpener;

class ScreenStoreTest {
  private static final String SEND =
      "SELECT id, first_seen_at, scraped_at, scraping_mode, bounds FROM scraped_elements WHERE text = 'Send'";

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

  private void store(long time, ScrapingMode mode, int left) {
    Screen screen = screen(button("Send").at(left, 0, 500, 100));
    var command =
        new GeneratedCommand(
            screen.nodes().get(1),
            GeneratedCommand.Type.CLICK,
            List.of("tap send", "it's \"send\""));
    new ScreenStore(sql, Clock.fixed(Instant.ofEpochMilli(time), ZoneOffset.UTC))
        .store(screen, stored -> List.of(command), mode);
  }

  private String sendRow() {
    return sql.query(
            SEND,
            row ->
                "%d %d %d %s %d"
                    .formatted(
                        row.number(0),
                        row.number(1),
                        row.number(2),
                        row.text(3),
                        Json.parse(row.text(4)).number("left")))
        .toString();
  }

  @Test
  void aDynamicScrapeOnlyMovesTheTimeOfADynamicRow() {
    store(100, ScrapingMode.DYNAMIC, 1);
    store(200, ScrapingMode.DYNAMIC, 2);
    assertThat(sendRow()).isEqualTo("[2 100 200 DYNAMIC 1]");
  }

  @Test
  void aCrawlReplacesTheDataButKeepsIdAndFirstSighting() {
    store(100, ScrapingMode.DYNAMIC, 1);
    store(200, ScrapingMode.LEARN_APP, 2);
    assertThat(sendRow()).isEqualTo("[2 100 200 LEARN_APP 2]");
    assertThat(sql.queryNumber("SELECT count(*) FROM generated_commands")).isEqualTo(1);
  }

  @Test
  void aDynamicScrapeNeverTouchesACrawledRow() {
    store(100, ScrapingMode.LEARN_APP, 1);
    store(200, ScrapingMode.DYNAMIC, 2);
    assertThat(sendRow()).isEqualTo("[2 100 100 LEARN_APP 1]");
  }

  @Test
  void theTimeOfARepeatedVisitIsWrittenWhenTheDeviceCloses() {
    try (var device =
        new Device(
            home,
            new JdbcOpener(),
            Clock.tickMillis(ZoneOffset.UTC),
            warning -> {},
            ScreenObserver.NONE)) {
      device.scrape(screen(button("Send")));
      sql.execute("UPDATE scraped_elements SET scraped_at = 1");
      device.scrape(screen(button("Send")));
    }
    assertThat(sql.queryNumber("SELECT min(scraped_at) FROM scraped_elements")).isGreaterThan(1);
  }

  @Test
  void deletingAnAppCascades() {
    store(100, ScrapingMode.DYNAMIC, 1);
    assertThat(sql.queryNumber("SELECT count(*) FROM scraped_hierarchy")).isEqualTo(2);
    sql.execute("DELETE FROM scraped_apps");
    for (String table : List.of("scraped_elements", "scraped_hierarchy", "generated_commands")) {
      assertThat(sql.queryNumber("SELECT count(*) FROM " + table)).isZero();
    }
  }

  @Test
  void storesAScreenOfManyStatements() {
    Screen screen =
        screen(
            IntStream.range(0, 700)
                .mapToObj(i -> button("'); DROP TABLE x; --" + i))
                .toArray(Sketch[]::new));
    for (int visit = 0; visit < 2; visit++) {
      new ScreenStore(sql, Clock.systemUTC())
          .store(screen, stored -> List.of(), ScrapingMode.DYNAMIC);
    }
    assertThat(sql.queryNumber("SELECT count(*) FROM scraped_elements")).isEqualTo(701);
  }

  @Test
  void usesWriteAheadLoggingAndDeclinesANewerSchema() {
    assertThat(sql.query("PRAGMA journal_mode", row -> row.text(0))).containsExactly("wal");
    sql.execute("PRAGMA user_version = 99");
    assertThatThrownBy(
            () -> DeviceSchema.open(new JdbcOpener(), home.resolve("device.db"), warning -> {}))
        .hasMessageContaining("newer Sayso");
  }
}
