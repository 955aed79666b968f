package org.sayso.cli.team;

import com.google.gson.JsonObject;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Logs;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.LocalStack;
import org.sayso.ingest.Exposure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code sayso up}. */
@Command(description = "Run Kafka, Flink, ingest and the CDN on this machine, until stopped.")
final class UpCommand extends SaysoCommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description =
          "The first of five ports on loopback; 0 takes free ones. Default: ${DEFAULT-VALUE}.")
  private int port = 7400;

  @Option(
      names = "--listen",
      paramLabel = "HOST",
      description = "Where ingest listens. Beyond loopback it needs TLS. Default: loopback.")
  private InetAddress listen = InetAddress.getLoopbackAddress();

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Ingest's certificate chain, as PEM.")
  private @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PKCS #8 key, as PEM.")
  private @Nullable Path key;

  @Override
  protected Exit run(Context context) {
    Exposure exposure = Exposure.of(listen, certificate, key);
    CompletableFuture<Void> stop = StopSignals.listen();
    context.terminal().progress("Starting Kafka, Flink, ingest and the CDN…");
    Logs.toFolder(RunningStack.folder(context.home()));
    try (var stack = new HomeStack(context.home(), port, exposure)) {
      context.show(ready(stack.endpoints()));
      CompletableFuture.anyOf(stop, stack.failure()).join();
      if (!stop.isDone()) {
        throw new ServiceException(stack.failure().join());
      }
      context.terminal().progress("Stopping…");
    }
    return Exit.DONE;
  }

  private static Result ready(LocalStack.Endpoints endpoints) {
    var json = new JsonObject();
    json.addProperty("ingest", endpoints.ingest());
    json.addProperty("cdn", endpoints.cdn());
    json.addProperty("kafka", endpoints.kafka());
    json.addProperty("flink", endpoints.flink());
    json.addProperty("console", endpoints.flink());
    return Result.done(
        json,
        """
        Ready. Press Ctrl-C to stop.
          ingest  %s
          CDN     %s
          Kafka   %s
          Flink   %s"""
            .formatted(endpoints.ingest(), endpoints.cdn(), endpoints.kafka(), endpoints.flink()));
  }
}
