package org.sayso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;
import org.sayso.core.fixture.Installed;

/** A tmpfs that a test can fill. Mounting one takes root on Linux. */
final class SmallDisk implements AutoCloseable {
  private static final int MEGABYTES = 64;

  private final Path root;

  SmallDisk(Path root) throws IOException {
    this.root = Files.createDirectories(root);
    Installed.require(
        OS.LINUX.isCurrentOs()
            && run(
                "mount", "-t", "tmpfs", "-o", "size=" + MEGABYTES + "m", "tmpfs", root.toString()),
        "a tmpfs, which takes root to mount,");
  }

  Path root() {
    return root;
  }

  void fill() {
    assertThatThrownBy(() -> Files.write(root.resolve("filler"), new byte[(MEGABYTES + 1) << 20]))
        .hasMessageContaining("No space");
  }

  void free() throws IOException {
    Files.delete(root.resolve("filler"));
  }

  private static boolean run(String... command) throws IOException {
    return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
  }

  @Override
  public void close() throws IOException {
    assertThat(run("umount", "--lazy", root.toString())).isTrue();
  }
}
