package org.sayso.cli.share;

import java.util.List;
import java.util.StringJoiner;
import org.sayso.cli.shell.Arguments;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.shipped.ShippedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
  record Status(
      List<String> packages,
      List<String> names,
      long queued,
      boolean enrolled,
      List<String> withoutCopy) {}

  @Override
  protected Result run(Context context) {
    try (Sharing sharing = context.openSharing()) {
      return status(sharing);
    }
  }

  private static Result status(Sharing sharing) {
    List<String> apps = sharing.apps();
    long queued = sharing.outbox().size();
    List<String> naming = apps.stream().filter(sharing::sharesNames).toList();
    List<String> withoutCopy = apps.stream().filter(app -> !sharing.keptCopies().has(app)).toList();
    var text = new StringJoiner("\n");
    text.add(
        apps.isEmpty()
            ? "Sharing is off for every app."
            : "Sharing is on for %s, with %s waiting for \"sayso share send\"."
                .formatted(String.join(", ", apps), Counts.of(queued, "screen")));
    if (!naming.isEmpty()) {
      text.add("Taught names are shared for " + String.join(", ", naming) + ".");
    }
    if (!withoutCopy.isEmpty()) {
      text.add(
          "No copy of %s is kept here. Without one, only the outline leaves."
              .formatted(String.join(", ", withoutCopy)));
      text.add(AppOption.advice(withoutCopy.size() == 1 ? withoutCopy.get(0) : "PACKAGE"));
    }
    return Result.done(
        new Status(apps, naming, queued, sharing.enrolment().isPresent(), withoutCopy),
        text.toString());
  }

  @Command(name = "on", description = "Queue this app's screens, redacted, as you use it.")
  static final class On extends SaysoCommand {
    @Parameters(paramLabel = "PACKAGE", description = "The app.")
    private String packageName = "";

    @Option(names = "--names", description = "Also share what you call its unlabelled buttons.")
    private boolean names;

    @Mixin private AppOption app = new AppOption();

    @Override
    protected Result run(Context context) {
      ShippedText named = app.read(Arguments.packageName(packageName));
      try (Sharing sharing = context.openSharing()) {
        if (!named.isEmpty()) {
          sharing.keptCopies().keepNamed(packageName, named);
        }
        sharing.turnOn(packageName);
        if (names) {
          sharing.shareNames(packageName, true);
        }
        return status(sharing);
      }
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
      try (Sharing sharing = context.openSharing()) {
        // A mistyped name must not pass for having stopped an app that still shares.
        if (!sharing.apps().isEmpty() && !sharing.apps().contains(packageName)) {
          Result status = status(sharing);
          String text = "Nothing changed, as sharing was not on for " + packageName + ".";
          return new Result(Exit.NOTHING_DONE, status.json(), text + "\n" + status.text())
              .with("message", text);
        }
        if (names) {
          sharing.shareNames(packageName, false);
        } else {
          sharing.turnOff(packageName);
        }
        return status(sharing);
      }
    }
  }
}
