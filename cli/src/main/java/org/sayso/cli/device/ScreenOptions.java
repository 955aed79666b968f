package org.sayso.cli.device;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.Json;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Screen;
import org.sayso.desktop.adb.AdbDriver;
import org.sayso.desktop.chromium.ChromiumDriver;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.replay.RecordingDriver;
import org.sayso.engine.replay.SavedScreenDriver;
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
      description = "A DroidBot crawl or a recording of ours, replayed as a live app.")
  private @Nullable Path recording;

  @Option(
      names = "--from",
      paramLabel = "STATE",
      description = "The recording's state to start on. Default: the app's first screen.")
  private @Nullable String from;

  @Option(
      names = "--adb",
      paramLabel = "SERIAL",
      arity = "0..1",
      description = "A connected phone. Name it if there are several.")
  private @Nullable String adb;

  @Option(names = "--chrome", paramLabel = "URL", description = "A page, opened in Chromium.")
  private @Nullable String chrome;

  @Option(names = "--headless", description = "Open no window for --chrome.")
  private boolean headless;

  @Option(
      names = "--app-version",
      paramLabel = "N",
      description = "The app's version code. Default: 0. With --adb, the phone says it.")
  private long appVersion;

  /** These options, with what a line of a batch says in their place. */
  ScreenOptions with(Json line) {
    boolean names = line.has("screen") || line.has("recording");
    var options = new ScreenOptions();
    options.screen = names ? path(line, "screen") : screen;
    options.recording = names ? path(line, "recording") : recording;
    options.adb = names ? null : adb;
    options.chrome = names ? null : chrome;
    options.headless = headless;
    options.from = line.has("from") ? line.string("from") : names ? null : from;
    options.appVersion = line.number("app_version", appVersion);
    return options;
  }

  private static @Nullable Path path(Json line, String key) {
    return line.has(key) ? Path.of(line.string(key)) : null;
  }

  /** Whether it is a file, on which nothing can be performed. */
  public boolean isOneSavedScreen() {
    return screen != null;
  }

  /** The screen as it is now. */
  public Screen read(Context context) {
    try (Driver driver = open(context)) {
      return driver.read();
    }
  }

  public Driver open(Context context) {
    Map<String, String> environment = context.terminal().environment();
    Arguments.versionCode(appVersion);
    if (Stream.of(screen, recording, adb, chrome).filter(Objects::nonNull).count() != 1) {
      throw new BadInputException(
          "name one screen, with --screen FILE, --recording DIR, --adb or --chrome URL");
    }
    if (from != null && recording == null) {
      context.terminal().warn("--from is ignored without --recording");
    }
    if (screen != null) {
      context.copies().lookBeside(screen);
      return new SavedScreenDriver(ScreenFiles.read(screen, appVersion));
    }
    if (adb != null) {
      var phone = new AdbDriver(adb, environment);
      context.copies().pullFrom(phone.appCopies());
      return phone;
    }
    if (chrome == null) {
      context.copies().lookIn(requireNonNull(recording));
      return replay(recording);
    }
    Path profile = context.home().resolve("chromium");
    return new ChromiumDriver(
        chrome, new ChromiumDriver.Settings(profile, headless, appVersion, environment));
  }

  private Driver replay(Path recording) {
    Crawl crawl = Crawl.read(recording, appVersion);
    try {
      return new RecordingDriver(crawl, from == null ? crawl.firstState() : from);
    } catch (BadInputException e) {
      throw e.in(recording);
    }
  }
}
