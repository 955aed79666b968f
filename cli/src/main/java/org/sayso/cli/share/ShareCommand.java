package org.sayso.cli.share;

import java.util.List;
import java.util.function.Consumer;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.share.Sharing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso share}, which by itself says what is shared. */
@Command(
    description = "Choose which apps help the fleet. Off until you turn it on.",
    subcommands = {
      ShareCommand.On.class,
      ShareCommand.Off.class,
      PreviewCommand.class,
      SendCommand.class,
      ForgetCommand.class
    })
public final class ShareCommand extends SaysoCommand {
  record Status(List<String> packages, List<String> names, long queued, boolean enrolled) {}

  @Override
  protected Result run(Context context) {
    return change(context, sharing -> {});
  }

  private static Result change(Context context, Consumer<Sharing> choice) {
    try (Sharing sharing = context.openSharing()) {
      choice.accept(sharing);
      List<String> apps = sharing.apps();
      long queued = sharing.outbox().size();
      List<String> naming = apps.stream().filter(sharing::sharesNames).toList();
      return Result.done(
          new Status(apps, naming, queued, sharing.enrolment().isPresent()),
          apps.isEmpty()
              ? "Sharing is off for every app."
              : "Sharing is on for %s, with %s waiting for \"sayso share send\"."
                      .formatted(String.join(", ", apps), Counts.of(queued, "screen"))
                  + (naming.isEmpty()
                      ? ""
                      : "\nTaught names are shared for " + String.join(", ", naming) + "."));
    }
  }

  @Command(name = "on", description = "Queue this app's screens, redacted, as you use it.")
  static final class On extends SaysoCommand {
    @Parameters(paramLabel = "PACKAGE", description = "The app.")
    private String packageName = "";

    @Option(names = "--names", description = "Also share what you call its unlabelled buttons.")
    private boolean names;

    @Override
    protected Result run(Context context) {
      return change(
          context,
          sharing -> {
            sharing.turnOn(Arguments.packageName(packageName));
            if (names) {
              sharing.shareNames(packageName, true);
            }
          });
    }
  }

  @Command(name = "off", description = "Stop sharing this app, and empty its queue.")
  static final class Off extends SaysoCommand {
    @Parameters(paramLabel = "PACKAGE", description = "The app.")
    private String packageName = "";

    @Option(names = "--names", description = "Stop sharing only what you call its buttons.")
    private boolean names;

    @Override
    protected Result run(Context context) {
      Arguments.packageName(packageName);
      return change(
          context,
          sharing -> {
            // A mistyped name must not pass for having stopped an app that still shares.
            boolean mistaken = !sharing.apps().isEmpty() && !sharing.apps().contains(packageName);
            if (mistaken) {
              context.terminal().warn(packageName + ": sharing was not on for this app");
            }
            if (names) {
              sharing.shareNames(packageName, false);
            } else {
              sharing.turnOff(packageName);
            }
          });
    }
  }
}
