package org.sayso.core.read;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.io.TextFiles;
import org.sayso.core.screen.Screen;

/** Reads one saved screen, telling its format from its content. */
public final class ScreenFiles {
  /** An app's own strings, which may lie with its saved screens. */
  public static final String APP_STRINGS = "strings.xml";

  private ScreenFiles() {}

  public static Screen read(Path file, long versionCode) {
    return TextFiles.parse(file, text -> parse(text, versionCode));
  }

  public static Screen parse(String text, long versionCode) {
    return text.trim().startsWith("{")
        ? DroidBotState.screen(Json.parse(text), versionCode)
        : XmlDump.parse(text, versionCode);
  }

  /**
   * A folder's {@code .xml} and {@code .json} files, by name. Hidden files and strings are left
   * out.
   */
  public static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(ScreenFiles::isScreenFile).sorted().collect(toList());
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  private static boolean isScreenFile(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return !name.startsWith(".")
        && !name.equals(APP_STRINGS)
        && (name.endsWith(".xml") || name.endsWith(".json"))
        && Files.isRegularFile(file);
  }
}
