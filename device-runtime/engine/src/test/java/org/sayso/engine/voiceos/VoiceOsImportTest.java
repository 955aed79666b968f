package org.sayso.engine.voiceos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;
import static org.sayso.core.fixture.Sketch.screen;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.screen.Screen;
import org.sayso.core.sql.Sql;
import org.sayso.engine.Device;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.replay.SavedScreenDriver;
import org.sayso.engine.scene.ScreenObserver;
import org.sayso.engine.session.Session;
import org.sayso.sqlite.JdbcOpener;

class VoiceOsImportTest {
  private static final Screen SCREEN = screen(42, button("Send it").id("go"));
  private static final String HASH = SCREEN.hash(SCREEN.nodes().get(1));
  private static final String APPS =
      "CREATE TABLE scraped_apps (app_id TEXT PRIMARY KEY, package_name, app_name, version_code)";
  private static final String APP =
      "INSERT INTO scraped_apps VALUES ('uuid', 'org.example.mail', 'Mail', 42)";

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Path database(String name, int version, String... statements) {
    try (Sql sql = new JdbcOpener().open(folder.resolve(name))) {
      Stream.of(statements).forEach(sql::execute);
      sql.execute("PRAGMA user_version = " + version);
    }
    return folder.resolve(name);
  }

  private Path version3(String name) {
    return database(
        name,
        3,
        APPS,
        APP,
        "CREATE TABLE scraped_elements (id INTEGER PRIMARY KEY, element_hash UNIQUE, app_id REFERENCES scraped_apps ON DELETE CASCADE, text, scraping_mode, scraped_at)",
        "INSERT INTO scraped_elements VALUES (7, 'root', 'uuid', NULL, 'DYNAMIC', 5), (9, '"
            + HASH
            + "', 'uuid', 'Send it', 'LEARN_APP', 6)",
        "CREATE TABLE scraped_hierarchy (id INTEGER PRIMARY KEY, element_hash, parent_hash)",
        "INSERT INTO scraped_hierarchy VALUES (1, 'root', NULL), (2, '" + HASH + "', 'root')",
        "CREATE TABLE generated_commands (id INTEGER PRIMARY KEY, command_id, element_hash REFERENCES scraped_elements (element_hash) ON DELETE CASCADE, command_text, command_variations, action_type, usage_count)",
        "INSERT INTO generated_commands VALUES (3, 'c1', '"
            + HASH
            + "', 'click send it', '[\"off it goes\"]', 'CLICK', 12)");
  }

  private Device device() {
    return new Device(
        folder.resolve("home"),
        new JdbcOpener(),
        Clock.systemUTC(),
        warnings::add,
        ScreenObserver.NONE);
  }

  private List<String> rows(String query) {
    try (Sql sql = new JdbcOpener().open(folder.resolve("home/device.db"))) {
      return sql.query(query, row -> row.text(0));
    }
  }

  @Test
  void version3OpensInPlaceWithEveryRowKeptAndItsCommandsWork() {
    version3("home/device.db");
    try (Device device = device()) {
      assertThat(device.appsInUse()).containsExactly("org.example.mail");
      assertThat(
              rows(
                  "SELECT id || element_hash || scraping_mode || scraped_at FROM scraped_elements"))
          .containsExactly("7rootDYNAMIC5", "9" + HASH + "LEARN_APP6");
      assertThat(rows("SELECT id || command_id || usage_count FROM generated_commands"))
          .containsExactly("3c112");
      assertThat(rows("SELECT parent_hash FROM scraped_hierarchy")).containsExactly("", "root");
      assertThat(device.session(new SavedScreenDriver(SCREEN)).hear("off it goes"))
          .isInstanceOf(Outcome.Confirm.class);
    }
    assertThat(rows("SELECT app_name FROM scraped_apps")).containsExactly("Mail");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aCommandAsksOnceAndThenBelongsToThatPage() {
    Function<String, Screen> page =
        name -> screen(42, button("Send it").id("go"), Sketch.text(name));
    try (Device device = device()) {
      device.importVoiceOs(version3("old.db"));
      Session plumber = device.session(new SavedScreenDriver(page.apply("Plumber")));

      assertThat(plumber.hear("off it goes").message()).contains("(Plumber)?");
      assertThat(plumber.hear("yes").isDone()).isTrue();
      assertThat(plumber.hear("off it goes").isDone()).isTrue();
      assertThat(
              device
                  .session(new SavedScreenDriver(page.apply("Nobody")))
                  .hear("off it goes")
                  .message())
          .contains("(Nobody)?");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"old.db", "home/device.db"})
  void secretsAreLeftOutOfTheRowsAndOfTheTablesThatAreSetAside(String name) throws IOException {
    Path file = version3(name);
    database(
        name,
        3,
        "PRAGMA foreign_keys = OFF",
        "INSERT INTO scraped_elements VALUES (11, 'a', 'uuid', 'Card 6011 0009 9013 9424', 'DYNAMIC', 5), (12, 'b', 'gone', 'PIN: 7315', 'DYNAMIC', 5)",
        "INSERT INTO generated_commands VALUES (4, 'c2', 'a', 'click card 6011 0009 9013 9424', '[]', 'CLICK', 0)");

    try (Device device = device()) {
      if (name.equals("old.db")) {
        device.importVoiceOs(file);
      }
      assertThat(device.appsInUse()).hasSize(1);
      for (String part : List.of("device.db", "device.db-wal")) {
        assertThat(Files.readString(folder.resolve("home/" + part), StandardCharsets.ISO_8859_1))
            .doesNotContain("6011 0009", "7315");
      }
    }
    assertThat(rows("SELECT command_text FROM generated_commands"))
        .containsExactly("click send it");
  }

  @Test
  void importingTwiceAddsNothingAndLeavesTheFileAlone() throws IOException {
    Path file = version3("old.db");
    byte[] before = Files.readAllBytes(file);
    try (Device device = device()) {
      device.importVoiceOs(file);
      assertThat(device.importVoiceOs(file).leftBehind()).isZero();
    }
    assertThat(rows("SELECT element_hash FROM scraped_hierarchy")).hasSize(2);
    assertThat(rows("SELECT command_id FROM generated_commands")).hasSize(1);
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void version1GetsItsHashesWorkedOutAndReportsTheRest() {
    database(
        "home/device.db",
        1,
        APPS,
        APP,
        "CREATE TABLE scraped_elements (id INTEGER PRIMARY KEY, app_id, class_name, view_id_resource_name, text, is_clickable, depth, index_in_parent)",
        """
        INSERT INTO scraped_elements VALUES (1, 'uuid', 'android.widget.FrameLayout', NULL, NULL, 0, 0, 0),
          (2, 'uuid', 'android.widget.Button', 'org.example.mail:id/go', 'Send it', 1, 1, 0), (3, 'uuid', 'View', NULL, 'Adrift', 1, 4, 0)""",
        "CREATE TABLE scraped_hierarchy (id INTEGER PRIMARY KEY, parent_element_id, child_element_id)",
        "INSERT INTO scraped_hierarchy VALUES (1, 1, 2)",
        "CREATE TABLE generated_commands (id INTEGER PRIMARY KEY, element_id, command_text, synonyms, action_type)",
        "INSERT INTO generated_commands VALUES (1, 2, 'send', '[]', 'CLICK'), (2, 99, 'orphan', NULL, 'CLICK')");
    try (Device device = device()) {
      assertThat(device.appsInUse()).containsExactly("org.example.mail");
    }
    assertThat(rows("SELECT element_hash FROM generated_commands")).containsExactly(HASH);
    assertThat(rows("SELECT text FROM scraped_elements")).contains("Adrift");
    assertThat(warnings)
        .hasSize(2)
        .anyMatch(note -> note.contains("no path"))
        .anyMatch(note -> note.contains("left behind"));
    assertThat(rows("SELECT command_text FROM voiceos_generated_commands")).contains("orphan");
  }

  @Test
  void anotherKindOfDatabaseIsRefused() {
    Path file = database("other.db", 3, "CREATE TABLE notes (text)");
    try (Device device = device()) {
      assertThatThrownBy(() -> device.importVoiceOs(file))
          .hasMessageContaining("other.db: not a VoiceOS database");
    }
  }
}
