package org.sayso.cli.share;

import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code sayso share forget}. */
@Command(
    name = "forget",
    description = "Turn all sharing off, and have the fleet erase what this device sent.")
final class ForgetCommand extends SaysoCommand {
  @Mixin private ServerOption server = new ServerOption();

  @Override
  protected Result run(Context context) {
    boolean forgotten = server.fleet(context).forget();
    return Result.done(
            forgotten
                ? "Sharing is off, and the next snapshots are built without this device."
                : "Sharing is off. This device is not enrolled, so the fleet has nothing to erase.")
        .with("forgotten", forgotten);
  }
}
