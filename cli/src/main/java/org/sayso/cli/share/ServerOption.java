package org.sayso.cli.share;

import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.upload.IngestClient;
import picocli.CommandLine.Option;

/** The ingest service that a device talks to. */
final class ServerOption {
  @Option(
      names = "--server",
      paramLabel = "ADDRESS",
      description =
          "The ingest service. Default: the one enrolled with, else the stack running in this home.")
  private @Nullable String server;

  /** {@code remembered} is empty for the stack in this home, whose port can change. */
  String address(Context context, String remembered) {
    if (server != null) {
      return server;
    }
    return remembered.isEmpty()
        ? RunningStack.find(context.home(), "--server").ingest()
        : remembered;
  }

  String given() {
    return server == null ? "" : server;
  }

  IngestClient connect(Context context, Enrolment enrolment) {
    return new IngestClient(address(context, enrolment.server()), enrolment.token());
  }
}
