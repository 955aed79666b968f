package org.sayso.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.AtomicFiles;

/** Files that a user asked a command to write. */
public final class Output {
  /** Enough of a file's start to tell a saved screen from other JSON. */
  private static final int TELLING_BYTES = 10;

  /** Starts that others' files share only in part: a page's head, or the line naming a schema. */
  private static final Pattern HEAD =
      Pattern.compile("<!doctype .*?<style>|\\{\\s*\"schema\": \"[^\"]*\"", Pattern.DOTALL);

  private Output() {}

  /** Replaces only a file of the same kind, and in one step, so that a slip loses nothing. */
  public static void write(Path file, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    try {
      if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
        throw new BadInputException(file + ": its folder doesn't exist");
      }
      if (Files.exists(file) && !isOfTheSameKind(file, tellingStart(text, bytes))) {
        throw new BadInputException(
            file + ": something else is there already; choose another name");
      }
      AtomicFiles.write(file, bytes);
    } catch (IOException e) {
      throw BadInputException.of(file, e);
    }
  }

  private static byte[] tellingStart(String text, byte[] bytes) {
    Matcher head = HEAD.matcher(text);
    return head.lookingAt() ? head.group().getBytes(UTF_8) : Arrays.copyOf(bytes, TELLING_BYTES);
  }

  private static boolean isOfTheSameKind(Path file, byte[] telling) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(telling.length);
      return start.length == 0 || Arrays.equals(start, telling);
    }
  }
}
