package org.sayso.engine.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.button;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.fixture.Sketch;
import org.sayso.core.sql.Sql;
import org.sayso.sqlite.JdbcOpener;

class BrokenStorageTest extends PhoneTest {
  private static final String RUBBISH = "precious, but no database ".repeat(40);

  @BeforeEach
  void showAScreen() {
    phone.shows(button("Storage"), button("Photos"));
  }

  private void teach(String phrase) {
    phone
        .device
        .phrases()
        .teach(phrase, phone.device.scene(phone.screen), Sketch.find(phone.screen, "Photos"));
  }

  private void restart() {
    phone.device.close();
    phone = new Phone(home);
    showAScreen();
  }

  @ParameterizedTest
  @ValueSource(strings = {"device.db", "assistant.db"})
  void aDamagedFileIsKeptAndNamedOnceAndTheScreenStillWorks(String name) throws IOException {
    Path file = Files.writeString(home.resolve(name), RUBBISH);
    phone.session.announceTo(alert -> {});

    for (int round = 0; round < 3; round++) {
      assertThat(phone.session.nextExpectation().phrases()).contains("storage");
      assertThat(phone.say("tap storage")).isEqualTo("Tap Storage");
      assertThat(phone.say("what time is it")).contains(":");
      phone.now = phone.now.plusSeconds(90);
    }

    assertThat(phone.warnings).singleElement().asString().contains(name, "not a database");
    assertThat(file).hasContent(RUBBISH);
  }

  @Test
  void whicheverPageIsDamagedTheScreenStillWorks() throws IOException {
    teach("my pictures");
    phone.say("record a command", "storage", "name it make room");
    phone.device.close();
    byte[] sound = Files.readAllBytes(home.resolve("device.db"));
    var random = new Random(10);
    for (int start = 0; start < sound.length; start += 4096) {
      byte[] damaged = sound.clone();
      for (int at = start; at < start + 4096; at++) {
        damaged[at] = (byte) random.nextInt();
      }
      Files.write(home.resolve("device.db"), damaged);
      restart();
      phone.say("my pictures", "make room");
      assertThat(phone.say("storage")).as("damage at %d", start).isEqualTo("Tap Storage");
      assertThat(phone.warnings).hasSizeLessThan(2);
      phone.device.close();
    }
  }

  @Test
  void nothingIsSaidToBeTaughtThatWasNotStored() throws IOException {
    Files.writeString(home.resolve("device.db"), RUBBISH);

    assertThat(phone.say("record a command", "storage", "name it make room"))
        .isEqualTo("I can't do that here.");
    assertThatThrownBy(() -> teach("my pictures")).hasMessageContaining("device.db");
    assertThatThrownBy(phone.device::exportPhrases).hasMessageContaining("device.db");
  }

  @Test
  void aLockedDatabaseIsStillReadAndIsWrittenAgainLater() {
    teach("my pictures");
    try (Sql other = new JdbcOpener().open(home.resolve("device.db"))) {
      other.transaction(
          () -> {
            assertThat(phone.say("my pictures")).isEqualTo("Tap Photos");
            assertThat(phone.say("record a command", "storage", "name it make room"))
                .contains("can't");
          });
    }
    phone.now = phone.now.plusSeconds(90);

    assertThat(phone.say("name it make room")).contains("From now on");
    assertThat(phone.warnings).singleElement().asString().contains("locked");
  }
}
