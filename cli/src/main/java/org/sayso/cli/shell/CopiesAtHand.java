package org.sayso.cli.shell;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.sayso.core.read.Crawl;
import org.sayso.engine.shipped.AppCopies;
import org.sayso.engine.shipped.AppFiles;
import org.sayso.engine.shipped.KeptCopies;
import org.sayso.engine.shipped.ShippedText;

/**
 * The copies of apps that go with the screen which was opened last. Each line of a batch may open
 * another. Nothing is read until sharing asks.
 */
public final class CopiesAtHand implements AppCopies {
  private final Path home;
  private final Consumer<String> warnings;
  private final Map<Path, AppCopies> byFolder = new HashMap<>();
  private AppCopies current = AppCopies.NONE;

  CopiesAtHand(Path home, Consumer<String> warnings) {
    this.home = home;
    this.warnings = warnings;
  }

  /** One of a recording's screens goes with the recording. */
  public void lookBeside(Path savedScreen) {
    Path file = savedScreen.toAbsolutePath();
    Path folder = requireNonNullElse(file.getParent(), file);
    Path above = folder.getParent();
    lookIn(above != null && Crawl.isAt(above) ? above : folder);
  }

  public void lookIn(Path folder) {
    current = byFolder.computeIfAbsent(folder, unused -> AppFiles.lyingIn(folder, warnings));
  }

  public void pullFrom(AppCopies phone) {
    current = new KeptCopies(home).pulledFrom(phone);
  }

  @Override
  public ShippedText textOf(String packageName, long versionCode) {
    return current.textOf(packageName, versionCode);
  }
}
