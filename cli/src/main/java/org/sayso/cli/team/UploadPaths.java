package org.sayso.cli.team;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import org.sayso.proto.Scrape;

/**
 * Reads all that {@code upload} was given before anything is sent, so that a bad file stops it
 * whole.
 */
final class UploadPaths {
  private final long versionCode;
  private final Set<Scrape> scrapes = new LinkedHashSet<>();

  private UploadPaths(long versionCode) {
    this.versionCode = versionCode;
  }

  static List<Scrape> read(List<Path> paths, long versionCode) {
    var reader = new UploadPaths(versionCode);
    for (Path path : paths) {
      if (reader.add(path) == 0) {
        throw new BadInputException(path + ": the folder holds no screens or crawls");
      }
    }
    return List.copyOf(reader.scrapes);
  }

  /** Returns how many screens it found. */
  private int add(Path path) {
    if (!Files.isDirectory(path)) {
      add(path, ScreenFiles.read(path, versionCode));
      return 1;
    }
    if (Crawl.isAt(path)) {
      // A crawl strays into the launcher and other apps, whose version this is not.
      List<Screen> own = Crawl.read(path, versionCode).appScreens();
      own.forEach(screen -> add(path, screen));
      return own.size();
    }
    return Stream.concat(ScreenFiles.list(path).stream(), subfolders(path).stream())
        .mapToInt(this::add)
        .sum();
  }

  private void add(Path source, Screen screen) {
    Scrape scrape = Scrapes.encode(screen);
    try {
      Scrapes.decode(scrape);
    } catch (BadInputException e) {
      throw e.in(source);
    }
    scrapes.add(scrape);
  }

  private static List<Path> subfolders(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(path -> Files.isDirectory(path, java.nio.file.LinkOption.NOFOLLOW_LINKS))
          .filter(path -> !String.valueOf(path.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.of(folder, e);
    }
  }
}
