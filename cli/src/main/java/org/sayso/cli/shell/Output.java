package org.sayso.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;

/** Files that a user asked a command to write. */
public final class Output {
  private Output() {}

  /** Replaces the file in one step, so that a failure leaves the old one whole. */
  public static void write(Path file, String text) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(file + ": not an ordinary file, so it won't be replaced");
    }
    try {
      AtomicFiles.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }
}
