package org.sayso.cli.device;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.VersionCode;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.desktop.replay.RecordingDriver;
import org.sayso.desktop.replay.SavedScreenDriver;
import org.sayso.engine.drive.Driver;
import picocli.CommandLine.Option;

/** Which screen a command works on. */
public final class ScreenOptions {
  @Option(
      names = "--screen",
      paramLabel = "FILE",
      description = "A uiautomator dump, Appium page source or DroidBot state.")
  private @Nullable Path screen;

  @Option(
      names = "--recording",
      paramLabel = "DIR",
      description = "A DroidBot crawl, replayed as a live app.")
  private @Nullable Path recording;

  @Option(
      names = "--from",
      paramLabel = "STATE",
      description = "The recording's state to start on. Default: the app's first screen.")
  private @Nullable String from;

  @Option(
      names = "--app-version",
      paramLabel = "N",
      description = "The app's version code. Default: 0.")
  private long appVersion;

  /** These options, with what a line of a batch says in their place. */
  ScreenOptions with(Json line) {
    boolean names = line.has("screen") || line.has("recording");
    var options = new ScreenOptions();
    options.screen = names ? path(line, "screen") : screen;
    options.recording = names ? path(line, "recording") : recording;
    options.from = line.has("from") ? line.string("from") : names ? null : from;
    options.appVersion = line.number("app_version", appVersion);
    return options;
  }

  private static @Nullable Path path(Json line, String key) {
    return line.has(key) ? Path.of(line.string(key)) : null;
  }

  /** The screen as it is now. */
  public Screen read() {
    try (Driver driver = open()) {
      return driver.read();
    }
  }

  /** The screen as it is now. A browser uses the profile in the context's home. */
  public Screen read(Context context) {
    try (Driver driver = open(context)) {
      return driver.read();
    }
  }

  /** Prefer this to {@link #open()}: a browser keeps its profile in the context's home. */
  public Driver open(Context context) {
    return open();
  }

  Driver open() {
    VersionCode.check(appVersion);
    if (screen != null && recording == null) {
      return new SavedScreenDriver(ScreenFiles.read(screen, appVersion));
    }
    if (recording == null || screen != null) {
      throw new BadInputException("name one screen, with --screen FILE or --recording DIR");
    }
    Crawl crawl = Crawl.read(recording, appVersion);
    try {
      return new RecordingDriver(crawl, from == null ? crawl.firstState() : from);
    } catch (BadInputException e) {
      throw e.in(recording);
    }
  }
}
