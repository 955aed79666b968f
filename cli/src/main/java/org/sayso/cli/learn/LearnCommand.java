package org.sayso.cli.learn;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.device.ScreenOptions;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.StopSignals;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import org.sayso.core.read.Crawl;
import org.sayso.core.read.RecordingWriter;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Action;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.learn.Learner;
import org.sayso.engine.learn.Lesson;
import org.sayso.engine.learn.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso learn}. */
@Command(
    description =
        "Explore a whole app, pressing only what leads somewhere. Ctrl-C stops it; the next run goes on.")
public final class LearnCommand extends SaysoCommand {
  /** Several times what a large app takes. A site of linked pages may have no end. */
  private static final int DEFAULT_MAX_STEPS = 2000;

  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description =
          "Write a recording, for --recording and upload. It has the words on each screen, but nothing from a text field.")
  private @Nullable Path save;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description =
          "Stop after this many taps, scrolls and backs. Default: " + DEFAULT_MAX_STEPS + ".")
  private int maxSteps = DEFAULT_MAX_STEPS;

  @Option(
      names = "--restart",
      description = "Start from nothing, even if an earlier run is unfinished.")
  private boolean restart;

  @Override
  protected Result run(Context context) {
    if (maxSteps < 1) {
      throw new BadInputException("--max-steps must be 1 or more");
    }
    if (source.isOneSavedScreen()) {
      throw new BadInputException(
          "one saved screen can't be explored; use --recording DIR, --adb or --chrome URL");
    }
    try (Device device = context.openDevice();
        Driver driver = source.open(context)) {
      Screen first = driver.read();
      var learner = new Learner(device, context.home().resolve("learning"));
      Optional<RecordingWriter> recorder =
          Optional.ofNullable(save).map(folder -> new RecordingWriter(folder, first.packageName()));
      if (restart) {
        learner.forgetProgress(first);
      }
      var unused = StopSignals.listen().thenRun(learner::stop);
      Lesson lesson = learner.learn(driver, maxSteps, new Watcher(context.terminal(), recorder));
      return context.show(Lessons.result(lesson));
    }
  }

  /** Prints a line for each new screen, and keeps the recording. */
  private static final class Watcher implements Learner.Listener {
    private final Terminal terminal;
    private final Optional<RecordingWriter> recorder;
    private int screens;

    Watcher(Terminal terminal, Optional<RecordingWriter> recorder) {
      this.terminal = terminal;
      this.recorder = recorder;
    }

    @Override
    public void progressed(Progress progress) {
      if (progress.screens() > screens) {
        terminal.progress(Lessons.line(progress));
      }
      screens = progress.screens();
    }

    @Override
    public void saw(Screen screen) {
      recorder.ifPresent(kept -> kept.add(screen));
    }

    @Override
    public void stepped(Screen before, Action action, Screen after) {
      Crawl.Input input =
          action instanceof Action.Scroll scroll
              ? Crawl.Input.valueOf("SCROLL_" + scroll.direction())
              : action instanceof Action.Tap ? Crawl.Input.TAP : Crawl.Input.BACK;
      int node = action instanceof Action.OnNode on ? on.node().position() : -1;
      recorder.ifPresent(kept -> kept.add(before, input, node, after));
    }
  }
}
