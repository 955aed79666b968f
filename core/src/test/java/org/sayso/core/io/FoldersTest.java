package org.sayso.core.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
  @TempDir Path root;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewOrAnOpenFolderEndsUpItsOwnersAlone() throws IOException {
    Path folder = root.resolve("a/b");
    Folders.makePrivate(folder);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
        .isEqualTo("rwx------");

    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Folders.makePrivate(folder);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
        .isEqualTo("rwx------");
  }

  @Test
  void aLockIsRefusedUntilItsHolderClosesIt() throws IOException {
    Path file = root.resolve("lock");
    try (FileChannel unused = Folders.tryLock(file).orElseThrow()) {
      assertThat(Folders.tryLock(file)).isEmpty();
    }
    try (FileChannel again = Folders.tryLock(file).orElseThrow()) {
      assertThat(again.isOpen()).isTrue();
    }
  }
}
