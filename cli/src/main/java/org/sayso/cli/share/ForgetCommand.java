package org.sayso.cli.share;

import java.util.Map;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.io.JsonRecords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code sayso share forget}. */
@Command(
    name = "forget",
    description = "Turn all sharing off, and have the fleet erase what this device sent.")
final class ForgetCommand extends Subcommand {
  @Mixin private ServerOption server = new ServerOption();

  @Override
  protected Exit runIn(Context context) {
    boolean forgotten = server.fleet(context).forget();
    return context.show(
        Result.done(
            JsonRecords.toObject(Map.of("forgotten", forgotten)),
            forgotten
                ? "Sharing is off, and the next snapshots are built without this device."
                : "Sharing is off. This device is not enrolled, so the fleet has nothing to erase."));
  }
}
