package org.sayso.infra.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class StackFolderTest {
  @TempDir Path root;

  @Test
  void startingClosesPrivateFoldersAndLeavesTheCdnOpen() throws Exception {
    var open = PosixFilePermissions.fromString("rwxr-xr-x");
    for (String name : List.of("", "cdn", "kafka", "flink", "wiki-index")) {
      Files.setPosixFilePermissions(Files.createDirectories(root.resolve(name)), open);
    }
    new StackFolder(root).lock().close();
    for (String name : List.of("kafka", "flink", "wiki-index")) {
      assertThat(Files.getPosixFilePermissions(root.resolve(name)))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }
    assertThat(Files.getPosixFilePermissions(root)).isEqualTo(open);
    assertThat(Files.getPosixFilePermissions(root.resolve("cdn"))).isEqualTo(open);
  }
}
