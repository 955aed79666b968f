package org.sayso.desktop.chromium;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sayso.core.fixture.Installed;
import org.sayso.core.screen.Node;
import org.sayso.engine.drive.Action;

class BrowserTest {
  @TempDir Path profile;

  @Test
  void whatWasTypedIntoAFormIsNotLeftInTheProfile() throws IOException {
    Installed.requireProgram("chromium");
    try (var site = new Site();
        var driver =
            new ChromiumDriver(
                site.serve("/", "<form method=post action=/done><input name=memo></form>"),
                new ChromiumDriver.Settings(profile, true, 7, System.getenv()))) {
      site.serve("/done", "Kept");
      Node field =
          driver.read().nodes().stream().filter(node -> node.view().isEditable()).findFirst().get();
      driver.perform(new Action.SetText(field, "zebra crossing", 14, 14));
      driver.perform(Action.Key.ENTER);
      Supplier<String> shown = () -> driver.read().nodes().get(0).label();
      Polling.until(Duration.ofSeconds(20), () -> shown.get().contains("Kept"));
      assertThat(shown.get()).contains("Kept");
    }

    try (Stream<Path> files = Files.walk(profile)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1).replace("\0", "").contains("zebra crossing"))
            .as("%s", file)
            .isFalse();
      }
    }
  }
}
