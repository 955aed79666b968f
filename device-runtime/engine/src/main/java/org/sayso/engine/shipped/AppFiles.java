package org.sayso.engine.shipped;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.ScreenFiles;

/** Copies of apps that are files on this computer: APKs, and {@code strings.xml} from a source. */
public final class AppFiles {
  private AppFiles() {}

  /** The files or folders that the user gave as this app's. A wrong one is refused. */
  public static ShippedText named(List<Path> paths, String packageName) {
    ShippedText all = ShippedText.NONE;
    for (Path path : paths) {
      ShippedText text = ShippedText.NONE;
      for (Path file : Files.isDirectory(path) ? in(path) : List.of(path)) {
        text = text.plus(read(file, packageName));
      }
      if (text.isEmpty()) {
        throw new BadInputException(path + ": it holds no APK or strings of " + packageName);
      }
      all = all.plus(text);
    }
    return all;
  }

  /** What lies in a folder of saved screens. A file that can't be read is passed over. */
  public static AppCopies lyingIn(Path folder, Consumer<String> warnings) {
    Map<String, ShippedText> byApp = new HashMap<>();
    return (packageName, versionCode) ->
        byApp.computeIfAbsent(packageName, app -> readAll(folder, app, warnings));
  }

  private static ShippedText readAll(Path folder, String packageName, Consumer<String> warnings) {
    ShippedText text = ShippedText.NONE;
    for (Path file : in(folder)) {
      try {
        text = text.plus(read(file, packageName));
      } catch (BadInputException e) {
        warnings.accept(e.getMessage() + "; sharing goes on without it");
      }
    }
    return text;
  }

  /** Nothing for another app's APK. */
  private static ShippedText read(Path file, String packageName) {
    if (nameOf(file).endsWith(".xml")) {
      return StringsXml.textOf(file);
    }
    return List.of(packageName, Apk.ANDROID).contains(Apk.packageOf(file))
        ? Apk.textOf(file)
        : ShippedText.NONE;
  }

  /** The folder's APKs and strings, and those in {@code res} and {@code values-de} and the like. */
  private static List<Path> in(Path folder) {
    List<Path> files = new ArrayList<>();
    for (Path path : list(folder)) {
      String name = nameOf(path);
      if (name.endsWith(".apk") || name.equals(ScreenFiles.APP_STRINGS)) {
        files.add(path);
      } else if (name.matches("res|values(-.+)?") && Files.isDirectory(path)) {
        files.addAll(in(path));
      }
    }
    return files;
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.sorted().collect(toList());
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
