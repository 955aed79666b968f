package org.sayso.cli.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.screen.Screen;
import org.sayso.engine.Device;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso say}. */
@Command(description = "Run one spoken command.")
final class SayCommand extends SaysoCommand {
  @Parameters(paramLabel = "WORDS", arity = "0..*", description = "What is said.")
  private @Nullable List<String> words;

  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Override
  protected Exit run(Context context) {
    try (Device device = context.openDevice()) {
      return batch
          ? Batch.run(
              context.terminal(), line -> say(device, line.string("say"), source.with(line).read()))
          : context.show(say(device, String.join(" ", required(words, "WORDS")), source.read()));
    }
  }

  private static Result say(Device device, String words, Screen screen) {
    device.scrape(screen);
    return Outcomes.result(screen, device.say(words, screen));
  }
}
