package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.setup.Edition;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.RunningStack;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.TextFiles;
import org.sayso.engine.upload.IngestClient;
import picocli.CommandLine.Option;

/** The ingest service that a publisher talks to, and its token. */
final class PublisherOptions {
  @Option(
      names = "--server",
      paramLabel = "ADDRESS",
      description = "The ingest service. Default: the stack running in this home.")
  private @Nullable String server;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "The publisher's token for --server. Default: $SAYSO_TOKEN.")
  private @Nullable Path tokenFile;

  /** The stack in this home, unless another server is named. */
  Optional<RunningStack> localStack(Context context) {
    if (server != null) {
      return Optional.empty();
    }
    if (!Edition.hasBackend()) {
      throw new BadInputException("the device-only archive has no stack of its own; give --server");
    }
    return Optional.of(RunningStack.find(context.home(), "--server"));
  }

  /** The local stack's token is never sent to another server. */
  IngestClient connect(Context context) {
    Optional<String> token =
        tokenFile != null
            ? Optional.of(TextFiles.parse(tokenFile, String::strip))
            : context.terminal().variable("SAYSO_TOKEN");
    if (server == null) {
      return new IngestClient(
          localStack(context).orElseThrow().ingest(),
          token.orElseGet(() -> Deployments.stackFolder(context).publisherToken()));
    }
    return new IngestClient(
        server,
        token.orElseThrow(
            () ->
                new BadInputException(
                    "--server needs the publisher's token, in --token-file or $SAYSO_TOKEN")));
  }
}
