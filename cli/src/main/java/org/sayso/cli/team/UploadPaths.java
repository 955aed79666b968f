package org.sayso.cli.team;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.route.ScreenStep;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/**
 * Reads all that {@code upload} was given before anything is sent, so that a bad file stops it
 * whole.
 */
final class UploadPaths {
  private final long versionCode;
  private final Map<Scrape, Path> scrapes = new LinkedHashMap<>();

  private UploadPaths(long versionCode) {
    this.versionCode = versionCode;
  }

  /** Each distinct scrape, in order, with the screen or crawl that it came from. */
  static Map<Scrape, Path> read(List<Path> paths, long versionCode) {
    var reader = new UploadPaths(versionCode);
    for (Path path : paths) {
      if (reader.add(path) == 0) {
        throw new BadInputException(path + ": the folder holds no screens or crawls");
      }
    }
    return reader.scrapes;
  }

  /** Returns how many screens it found. */
  private int add(Path path) {
    if (!Files.isDirectory(path)) {
      add(path, ScreenFiles.read(path, versionCode));
      return 1;
    }
    if (Crawl.isAt(path)) {
      // A crawl strays into the launcher and other apps, whose version this is not.
      Crawl crawl = Crawl.read(path, versionCode);
      List<Screen> own = crawl.appScreens();
      own.forEach(screen -> add(path, screen));
      addSteps(path, crawl);
      return own.size();
    }
    return Stream.concat(ScreenFiles.list(path).stream(), subfolders(path).stream())
        .mapToInt(this::add)
        .sum();
  }

  private void addSteps(Path source, Crawl crawl) {
    String app = crawl.packageName();
    for (Crawl.Step step : crawl.steps()) {
      Screen before = requireNonNull(crawl.states().get(step.from()));
      Screen after = requireNonNull(crawl.states().get(step.to()));
      Node tapped =
          step.input() == Crawl.Input.TAP && step.node() >= 0
              ? before.nodes().get(step.node())
              : null;
      boolean scroll =
          step.input() == Crawl.Input.SCROLL_DOWN || step.input() == Crawl.Input.SCROLL_UP;
      if ((scroll || (tapped != null && tapped.packageName().equals(app)))
          && before.packageName().equals(app)
          && after.packageName().equals(app)) {
        Scrape passage = Scrapes.encode(new ScreenStep(before, tapped, after));
        if (passage.getSerializedSize() <= Scrapes.MAX_BYTES) {
          scrapes.putIfAbsent(passage, source);
        }
      }
    }
  }

  private void add(Path source, Screen screen) {
    Scrape scrape = Scrapes.encode(screen);
    try {
      Scrapes.decode(scrape);
    } catch (BadInputException e) {
      throw e.in(source);
    }
    scrapes.putIfAbsent(scrape, source);
  }

  private static List<Path> subfolders(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .filter(path -> !String.valueOf(path.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }
}
