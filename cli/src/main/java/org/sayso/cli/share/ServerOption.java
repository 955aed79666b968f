package org.sayso.cli.share;

import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.engine.fleet.FleetClient;
import picocli.CommandLine.Option;

/** The ingest service that a device talks to. */
final class ServerOption {
  @Option(
      names = "--server",
      paramLabel = "ADDRESS",
      description =
          "The ingest service. Default: the one enrolled with, else the stack running in this home.")
  private @Nullable String server;

  /** The stack in this home is stored as an empty address, as its port can change. */
  FleetClient fleet(Context context) {
    return context.fleet(
        stored -> {
          if (server != null) {
            return server;
          }
          return stored.isEmpty() ? RunningStack.find(context.home(), "--server").ingest() : stored;
        });
  }

  String given() {
    return server == null ? "" : server;
  }
}
