package org.sayso.ingest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.error.ServiceException;

class RegistryTest {
  /** Of the first of the two devices in the frozen file. */
  private static final String FROZEN_TOKEN = "13300a5fedfcffe9bcfdb6bef920f9eee77abed709a44532";

  private static final String APP = "org.example.diary";

  /** Its bytes spell the letter A sixteen times. */
  private static final String KEY = "41".repeat(16);

  @TempDir Path folder;

  private Registry open() {
    return new Registry(folder.resolve("registry.db"));
  }

  private static Caller enrol(Registry registry) {
    return registry.enrol(registry.invite(1)).flatMap(registry::identify).orElseThrow();
  }

  private String allFiles() throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        text.append(Files.readString(file, ISO_8859_1));
      }
    }
    return text.toString();
  }

  @Test
  void aFrozenFileWithARowForEachRecordOpensWholeAndOnlyOnce() throws IOException {
    Files.copy(Path.of("src/test/resources/frozen/registry-1.db"), folder.resolve("registry.db"));
    open().close();

    try (Registry registry = open()) {
      Caller device = registry.identify(FROZEN_TOKEN).orElseThrow();

      assertThat(registry.recordKeysOf(device))
          .containsExactlyInAnyOrder("a0".repeat(16), "b0".repeat(16), "00".repeat(16));
      assertThat(registry.appsOf(device))
          .containsExactlyInAnyOrder("org.example.mail", "org.example.notes");
      assertThat(registry.invitations()).singleElement().matches(each -> each.used() == 2);
      assertThat(registry.identify("the-publishers-token").map(Caller::role))
          .contains(Caller.Role.PUBLISHER);
    }
  }

  @Test
  void whatAForgottenDeviceWroteIsInNoFile() throws IOException {
    try (Registry registry = open()) {
      Caller device = enrol(registry);
      registry.noteWrites(device, Set.of(APP), List.of(KEY), 0).join();
      assertThat(allFiles()).contains(APP, "A".repeat(16));

      registry.retire(device);
      registry.dropWrites(device);

      assertThat(registry.noteWrites(device, Set.of(APP), List.of(KEY), 0).join()).isFalse();
      assertThat(allFiles()).doesNotContain(APP, "A".repeat(16));
    }
  }

  @Test
  void theFileIsPrivateAndEachCommitWaitsForTheDisk() throws IOException {
    Path path = folder.resolve("registry.db");
    try (var file = new RegistryFile(path)) {
      long synchronous = file.write(sql -> sql.queryNumber("PRAGMA synchronous"));
      assertThat(synchronous).as("FULL").isEqualTo(2);
      assertThat(file.read("PRAGMA journal_mode", row -> row.text(0))).containsExactly("wal");
    }
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("rw-------");
  }

  @Test
  void aDamagedFileIsNamedWithoutItsPath() throws IOException {
    Files.writeString(folder.resolve("registry.db"), "no database ".repeat(100));

    assertThatThrownBy(this::open)
        .isInstanceOf(ServiceException.class)
        .hasMessageStartingWith("registry.db can't be used: ")
        .hasMessageContaining("not a database")
        .hasMessageNotContaining(folder.toString());
  }

  @Test
  void oldKeysLeaveEveryFileAndTheAppsStay() throws IOException {
    try (Registry registry = open()) {
      Caller device = enrol(registry);
      registry.noteWrites(device, Set.of(APP), List.of(KEY), 5).join();

      registry.dropWritesBefore(5);
      assertThat(registry.recordKeysOf(device)).containsExactly(KEY);

      registry.dropWritesBefore(6);
      assertThat(allFiles()).doesNotContain("A".repeat(16));
      assertThat(registry.appsOf(device)).containsExactly(APP);
    }
  }
}
