package org.sayso.desktop.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.sayso.core.error.ServiceException;

/** Finds other programs, by a setting and then on the path, and runs them. */
public final class Programs {
  /** A program's exit status and standard output. */
  public record Run(int exit, String output) {}

  private static final List<String> CHROMIUMS =
      List.of(
          "chromium",
          "chromium-browser",
          "google-chrome",
          "/Applications/Chromium.app/Contents/MacOS/Chromium",
          "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");

  private Programs() {}

  public static Path chromium(Map<String, String> environment) {
    return find(environment, "SAYSO_CHROMIUM", CHROMIUMS);
  }

  public static Path adb(Map<String, String> environment) {
    return find(environment, "SAYSO_ADB", List.of("adb"));
  }

  /**
   * Finds the program that the variable {@code setting} names, or else the first of {@code names}.
   *
   * @throws ServiceException if there is none
   */
  public static Path find(Map<String, String> environment, String setting, List<String> names) {
    String chosen = environment.getOrDefault(setting, "");
    List<String> folders = List.of(environment.getOrDefault("PATH", "").split(File.pathSeparator));
    return (chosen.isEmpty() ? names : List.of(chosen))
        .stream()
            .flatMap(name -> places(name, folders))
            .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
            .findFirst()
            .orElseThrow(
                () ->
                    new ServiceException(
                        chosen.isEmpty()
                            ? names.get(0) + " is not on the PATH; install it, or set " + setting
                            : chosen + ": no such program (from " + setting + ")"));
  }

  /** Runs a program to its end, with no input. */
  public static Run run(Path program, Duration timeout, String... arguments) {
    List<String> command =
        Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList();
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      try {
        process.getOutputStream().close();
        var run =
            new FutureTask<>(
                () -> {
                  String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                  return new Run(process.waitFor(), output);
                });
        var reader = new Thread(run, "program-output");
        reader.setDaemon(true);
        reader.start();
        return run.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
      } finally {
        process.destroyForcibly();
      }
    } catch (TimeoutException e) {
      throw new ServiceException(
          program.getFileName() + " gave no answer in " + timeout.toSeconds() + " seconds", e);
    } catch (IOException | ExecutionException e) {
      throw new ServiceException(program + ": can't be run", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ServiceException("interrupted while waiting for " + program.getFileName(), e);
    }
  }

  private static Stream<Path> places(String name, List<String> folders) {
    return name.contains(File.separator)
        ? Stream.of(Path.of(name).toAbsolutePath())
        : folders.stream().filter(folder -> !folder.isEmpty()).map(folder -> Path.of(folder, name));
  }
}
