package org.sayso.cli.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sayso.engine.shipped.AppFiles;
import org.sayso.engine.shipped.ShippedText;
import picocli.CommandLine.Option;

/** A copy of the app, for screens that have none lying with them. */
final class AppOption {
  @Option(
      names = "--app",
      paramLabel = "FILE",
      description =
          "The app's APK or strings.xml, or a folder of them. Only words in it leave. May be repeated.")
  private List<Path> paths = new ArrayList<>();

  ShippedText read(String packageName) {
    return AppFiles.named(paths, packageName);
  }

  /** What to do when there is no copy. */
  static String advice(String packageName) {
    return "With --adb, Sayso fetches the app from the phone. For saved screens, put its APK or\n"
        + "strings.xml beside them, or run: sayso share on "
        + packageName
        + " --app FILE\nA web page has no such copy.";
  }
}
