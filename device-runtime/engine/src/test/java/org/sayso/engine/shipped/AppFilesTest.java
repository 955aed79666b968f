package org.sayso.engine.shipped;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sayso.core.fixture.Sketch.APP;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sayso.core.error.BadInputException;
import org.sayso.core.fixture.Mutants;

class AppFilesTest {
  private static final Path BUILT = Path.of("src/test/resources/shipped");
  private static final Path APK = BUILT.resolve("mail.apk");

  @TempDir Path folder;

  private static ShippedText named(Path path) {
    return AppFiles.named(List.of(path), APP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "source"})
  void theApksAndTheirSourceShipTheSameStrings(String copy) {
    ShippedText text = named(BUILT.resolve(copy));

    assertThat(
            List.of(
                "Send",
                "SEND",
                "Don't say \"no\"…",
                "Mark as read",
                "Two  spaces",
                "First\nSecond",
                "Save now",
                "Help & feedback",
                "Starred 🌟",
                "設定".repeat(30),
                "Large",
                "One draft",
                "Abschließen",
                "ABSCHLIESSEN"))
        .allMatch(text::hasText);
    assertThat(List.of("sEnD", "Sen", "Send Ann", "Mark", "Hello, Ann", "3 drafts"))
        .noneMatch(text::hasText);
  }

  @Test
  void anApkAlsoShipsItsIdsAndWhatItsLayoutsSpellOut() {
    ShippedText text = named(APK);

    assertThat(List.of("Spelt out in the layout", "net.widgets.FancyLayout"))
        .allMatch(text::hasText);
    assertThat(List.of(APP + ":id/send", APP + ":id/ann", "org.ann:id/send"))
        .filteredOn(text::hasId)
        .containsExactly(APP + ":id/send");
  }

  @Test
  void anotherAppsApkCountsForNothing() {
    assertThat(AppFiles.lyingIn(BUILT, warning -> {}).textOf("org.other", 1).isEmpty()).isTrue();
    assertThatThrownBy(() -> AppFiles.named(List.of(APK), "org.other"))
        .hasMessageEndingWith("mail.apk: it holds no APK or strings of org.other");
  }

  @Test
  void aDamagedFileIsRefusedIfNamedAndPassedOverIfItOnlyLiesThere() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.apk"), "half a download");
    Files.copy(APK, folder.resolve("mail.apk"));
    List<String> warnings = new ArrayList<>();

    assertThatThrownBy(() -> named(broken)).hasMessageContaining("broken.apk: not an APK");
    assertThat(AppFiles.lyingIn(folder, warnings::add).textOf(APP, 1).hasText("Send")).isTrue();
    assertThat(warnings).singleElement().asString().contains("broken.apk");
  }

  @Test
  void stringsMayDeclareEntitiesButReadNoOtherFile() throws IOException {
    Path diary = Files.writeString(folder.resolve("diary"), "Dear diary");
    Path strings =
        Files.writeString(
            folder.resolve("strings.xml"),
            """
            <!DOCTYPE resources [<!ENTITY app "Mail"><!ENTITY diary SYSTEM "%s">]>
            <resources><string>About &app;</string><string>&diary;</string></resources>"""
                .formatted(diary.toUri()));

    assertThat(List.of("About Mail", "Dear diary"))
        .filteredOn(named(strings)::hasText)
        .containsExactly("About Mail");
  }

  @Test
  void aDamagedTableIsReadOrRefusedButNeverCrashes() throws IOException {
    byte[] table;
    try (FileSystem apk = FileSystems.newFileSystem(APK)) {
      table = Files.readAllBytes(apk.getPath("resources.arsc"));
    }
    var random = new Random(1);
    int refused = 0;
    for (int trial = 0; trial < 3_000; trial++) {
      try {
        StringPool.of(new Chunk(Mutants.of(table, random))).all();
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 2_999);
  }

  @Test
  void aPhoneIsAskedOnceForEachVersion() {
    List<Long> asked = new ArrayList<>();
    AppCopies phone =
        (app, version) -> {
          asked.add(version);
          return named(APK);
        };

    for (long version : List.of(1L, 1L, 2L, 2L)) {
      assertThat(new KeptCopies(folder).pulledFrom(phone).textOf(APP, version).hasText("Send"))
          .isTrue();
    }
    assertThat(asked).containsExactly(1L, 2L);
  }
}
