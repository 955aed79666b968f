package org.sayso.cli.team;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.cluster.Cluster;
import org.sayso.jobs.fleet.FleetJob;
import org.sayso.jobs.packs.PacksJob;
import org.sayso.jobs.wiki.WikiJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso job}. */
@Command(
    description = "Run the pipeline's jobs.",
    subcommands = {JobCommand.Run.class, JobStopCommand.class, JobReportCommand.class})
public final class JobCommand extends SaysoCommand {
  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do, as in: sayso job run fleet");
  }

  @Command(
      name = "run",
      description =
          "Run a job as a batch, here or on the settings' cluster, until it has published.")
  static final class Run extends SaysoCommand {
    @Parameters(paramLabel = "JOB", description = "fleet, packs or wiki")
    private String name = "";

    @Option(names = "--stream", description = "Leave it running instead, which \"sayso up\" does.")
    private boolean stream;

    @Option(
        names = "--from",
        paramLabel = "SAVEPOINT",
        description = "With --stream on a cluster: where to resume, as \"job stop\" printed it.")
    private @Nullable String savepoint;

    @Mixin private final PacksRun packs = new PacksRun();
    @Mixin private final WikiRun wiki = new WikiRun();

    @Override
    protected Result run(Context context) {
      Optional<Cluster> cluster = Deployments.cluster(context);
      if (savepoint != null && (cluster.isEmpty() || !stream)) {
        throw new BadInputException("--from needs --stream and a cluster's settings");
      }
      if (stream) {
        Result running =
            cluster.isPresent() ? startOn(cluster.get(), context) : checkTheStackRunsIt(context);
        return running.with("job", name).with("state", "running");
      }
      Result ended = batch(context);
      return ended
          .with("job", name)
          .with("state", ended.exit() == Exit.DONE ? "published" : "failed");
    }

    private Result batch(Context context) {
      return switch (name) {
        case FleetJob.NAME -> {
          Deployments.existing(context).runFleet();
          yield Result.done("Built and published the snapshots from the topics.");
        }
        case PacksJob.NAME -> packs.batch(context);
        case WikiJob.NAME -> wiki.batch(context);
        default -> throw noSuchJob();
      };
    }

    private Result startOn(Cluster cluster, Context context) {
      Optional<String> from = Optional.ofNullable(savepoint);
      boolean started =
          switch (name) {
            case FleetJob.NAME -> cluster.streamFleet(from);
            case WikiJob.NAME -> wiki.streamOn(cluster, from, context);
            case PacksJob.NAME ->
                throw new BadInputException(
                    "packs is a batch job; run it nightly without --stream");
            default -> throw noSuchJob();
          };
      return Result.done(
          started ? "The cluster is running it." : "The cluster is already running it.");
    }

    private Result checkTheStackRunsIt(Context context) {
      switch (name) {
        case FleetJob.NAME -> {
          if (RunningStack.in(context.home()).isEmpty()) {
            throw new ServiceException(
                "the fleet job streams inside the stack; start it with \"sayso up\"");
          }
        }
        case WikiJob.NAME -> wiki.requireStreaming(context);
        case PacksJob.NAME ->
            throw new BadInputException("packs is a batch job; \"sayso up\" runs it nightly");
        default -> throw noSuchJob();
      }
      return Result.done("The stack is already running it.");
    }

    private BadInputException noSuchJob() {
      return new BadInputException(name + ": no such job; there are fleet, packs, wiki");
    }
  }
}
