package org.sayso.desktop.adb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.shipped.Apk;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.ShippedText;

/** Reads an app's APKs, and Android's own, by copying each from the phone for a moment. */
record PulledApks(Adb adb) implements AppCopies {
  private static final String BEFORE_PATH = "package:";

  @Override
  public ShippedText textOf(String packageName, long versionCode) {
    Stream<String> own =
        adb.shell("find the app's files", "pm path " + Adb.quote(packageName))
            .lines()
            .filter(line -> line.startsWith(BEFORE_PATH + "/"))
            .map(line -> line.substring(BEFORE_PATH.length()).strip());
    return Stream.concat(own, Stream.of(Apk.FRAMEWORK))
        .map(this::read)
        .reduce(ShippedText.NONE, ShippedText::plus);
  }

  private ShippedText read(String path) {
    try {
      Path copy = Files.createTempFile("sayso", ".apk");
      try {
        adb.pull(path, copy);
        return Apk.textOf(copy);
      } finally {
        Files.deleteIfExists(copy);
      }
    } catch (IOException e) {
      throw BadInputException.of("a copy of " + path, e);
    }
  }
}
