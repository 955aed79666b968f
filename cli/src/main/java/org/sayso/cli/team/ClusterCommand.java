package org.sayso.cli.team;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Logs;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.StopSignals;
import org.sayso.core.error.BadInputException;
import org.sayso.infra.cluster.Cluster;
import org.sayso.infra.cluster.ClusterIngest;
import org.sayso.infra.stack.StackFolder;
import org.sayso.jobs.cluster.ClusterSettings;
import picocli.CommandLine.Command;

/** {@code sayso cluster}. */
@Command(
    description = "Set up your own Kafka, Flink and store, and serve devices from them.",
    subcommands = {ClusterCommand.Init.class, ClusterCommand.Ingest.class})
public final class ClusterCommand extends SaysoCommand {
  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do, as in: sayso cluster init");
  }

  @Command(
      name = "init",
      description = "Make what is missing of the topics, the key and the manifest.")
  static final class Init extends SaysoCommand {
    record Prepared(List<String> created, String key) {}

    @Override
    protected Result run(Context context) {
      Cluster cluster = Deployments.requireCluster(context);
      List<String> created = cluster.prepare();
      return Result.done(
          new Prepared(created, cluster.manifestKey()),
          "Ready, with %s. The manifest's key is %s"
              .formatted(Counts.of(created.size(), "new topic"), cluster.manifestKey()));
    }
  }

  @Command(name = "ingest", description = "Run ingest and the pipeline's metrics, until stopped.")
  static final class Ingest extends SaysoCommand {
    @Override
    protected Result run(Context context) {
      ClusterSettings settings = Deployments.requireCluster(context).settings();
      CompletableFuture<Void> stop = StopSignals.listen();
      Path folder = RunningStack.folder(context.home());
      Logs.toFolder(folder);
      try (var ingest = new ClusterIngest(settings, new StackFolder(folder))) {
        context.show(
            Result.done(
                ingest.endpoints(),
                "Ready. Press Ctrl-C to stop.\n  ingest   %s\n  metrics  %s"
                    .formatted(ingest.endpoints().ingest(), ingest.endpoints().metrics())));
        stop.join();
      }
      return Result.alreadyShown(Exit.DONE);
    }
  }
}
