package org.sayso.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;

/** Files that a user asked a command to write. */
public final class Output {
  /** Enough of a file's start to tell a page, a screen and a list of phrases apart. */
  private static final int TELLING_BYTES = 10;

  private Output() {}

  /** Replaces only a file of the same kind, and in one step, so that a slip loses nothing. */
  public static void write(Path file, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    try {
      if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
        throw new BadInputException(file + ": its folder doesn't exist");
      }
      if (Files.exists(file) && !isOfTheSameKind(file, bytes)) {
        throw new BadInputException(
            file + ": something else is there already; choose another name");
      }
      AtomicFiles.write(file, bytes);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  private static boolean isOfTheSameKind(Path file, byte[] bytes) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(TELLING_BYTES);
      return Arrays.equals(start, Arrays.copyOf(bytes, start.length));
    }
  }
}
