package org.sayso.cli.team;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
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
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.error.BadInputException;
import org.sayso.infra.Cluster;
import org.sayso.infra.Edge;
import org.sayso.infra.StackFolder;
import org.sayso.jobs.cluster.ClusterSettings;
import picocli.CommandLine.Command;

/** {@code sayso cluster}. */
@Command(
    description = "Set up your own Kafka, Flink and store, and serve devices from them.",
    subcommands = {ClusterCommand.Init.class, ClusterCommand.Ingest.class})
final class ClusterCommand extends SaysoCommand {
  @Override
  protected Exit run(Context context) {
    throw new BadInputException("say what to do, as in: sayso cluster init");
  }

  @Command(
      name = "init",
      description = "Make what is missing of the topics, the key and the manifest.")
  static final class Init extends Subcommand {
    @Override
    protected Exit runIn(Context context) {
      Cluster cluster = HomeCluster.require(context);
      List<String> created = cluster.prepare();
      var topics = new JsonArray();
      created.forEach(topics::add);
      var json = new JsonObject();
      json.add("created", topics);
      json.addProperty("key", cluster.manifestKey());
      return context.show(
          Result.done(
              json,
              "Ready, with %s. The manifest's key is %s"
                  .formatted(Counts.of(created.size(), "new topic"), cluster.manifestKey())));
    }
  }

  @Command(name = "ingest", description = "Run ingest and the pipeline's metrics, until stopped.")
  static final class Ingest extends Subcommand {
    @Override
    protected Exit runIn(Context context) {
      ClusterSettings settings = HomeCluster.require(context).settings();
      CompletableFuture<Void> stop = StopSignals.listen();
      Path folder = RunningStack.folder(context.home());
      Logs.toFolder(folder);
      try (var edge = new Edge(settings, new StackFolder(folder))) {
        var json = new JsonObject();
        json.addProperty("ingest", edge.ingestAddress());
        json.addProperty("metrics", edge.metricsUrl());
        context.show(
            Result.done(
                json,
                "Ready. Press Ctrl-C to stop.\n  ingest   %s\n  metrics  %s"
                    .formatted(edge.ingestAddress(), edge.metricsUrl())));
        stop.join();
      }
      return Exit.DONE;
    }
  }
}
