package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sayso.benchmarks.backend.BackendBenchmark;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.screen.Screen;
import org.sayso.core.wire.Scrapes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso bench}: works in a temporary folder, and leaves the home alone. */
@Command(description = "Simulate a fleet, and time the backend beside its baselines.")
public final class BenchCommand extends SaysoCommand {
  private static final String SAMPLE = "postbox/recordings/v1";

  /** With fewer, hardly a screen has enough visitors to be published. */
  private static final int LEAST_DEVICES = 20;

  /** One round's screens are held in memory. */
  private static final int MOST_DEVICES = 20_000;

  /** Each leaves its uploads on the disk. */
  private static final int MOST_TURNS = 30;

  /** Each app keeps all its new versions in its evidence. */
  private static final int MOST_UPDATES = 200;

  @Parameters(
      paramLabel = "PATH",
      description = "Saved screens or crawls, or folders of them. Default: the sample app.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--devices",
      paramLabel = "N",
      description =
          "The size of the small fleet. The large one has ten times as many. Default: ${DEFAULT-VALUE}.")
  private int devices = 1_000;

  @Option(
      names = "--turns",
      paramLabel = "N",
      description =
          "How often each job is timed. The first half warm up. Default: ${DEFAULT-VALUE}.")
  private int turns = 10;

  @Option(
      names = "--updates",
      paramLabel = "N",
      description = "How many app updates to time. Default: ${DEFAULT-VALUE}.")
  private int updates = 20;

  @Override
  protected Result run(Context context) {
    checkRange("--devices", devices, LEAST_DEVICES, MOST_DEVICES);
    checkRange("--turns", turns, 1, MOST_TURNS);
    checkRange("--updates", updates, 1, MOST_UPDATES);
    try (var scratch = new ScratchFolder("sayso-bench")) {
      if (paths.isEmpty()) {
        scratch.unpackSamples();
      }
      List<Screen> screens =
          UploadPaths.read(paths.isEmpty() ? List.of(scratch.resolve(SAMPLE)) : paths, 0)
              .keySet()
              .stream()
              .filter(scrape -> !scrape.hasStep())
              .map(Scrapes::decode)
              .toList();
      Consumer<String> progress = context.terminal()::progress;
      return context.show(
          BenchReport.of(
              BackendBenchmark.run(
                  screens, devices, turns, updates, scratch.resolve("run"), progress)));
    }
  }

  private static void checkRange(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new BadInputException(option + " must be from " + least + " to " + most);
    }
  }
}
