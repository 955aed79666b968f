package org.sayso.cli.team;

import com.google.gson.JsonObject;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.infra.FleetBatch;
import org.sayso.jobs.fleet.FleetJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso job}. */
@Command(
    description = "Run the pipeline's jobs.",
    subcommands = {JobCommand.Run.class, JobReportCommand.class})
final class JobCommand extends SaysoCommand {
  @Override
  protected Exit run(Context context) {
    throw new BadInputException("say what to do, as in: sayso job run fleet");
  }

  @Command(
      name = "run",
      description = "Run a job as a batch, and return once its output is published.")
  static final class Run extends Subcommand {
    @Parameters(paramLabel = "JOB", description = "fleet")
    private String name = "";

    @Option(names = "--stream", description = "Leave it running instead, which \"sayso up\" does.")
    private boolean stream;

    @Override
    protected Exit runIn(Context context) {
      if (!name.equals(FleetJob.NAME)) {
        throw new BadInputException(name + ": no such job; there is " + FleetJob.NAME);
      }
      if (stream && RunningStack.in(context.home()).isEmpty()) {
        throw new ServiceException(
            "the fleet job streams inside the stack; start it with \"sayso up\"");
      }
      if (!stream) {
        FleetBatch.run(
            HomeStack.folder(context), RunningStack.in(context.home()).map(RunningStack::kafka));
      }
      var json = new JsonObject();
      json.addProperty("job", name);
      json.addProperty("state", stream ? "running" : "published");
      return context.show(
          Result.done(
              json,
              stream
                  ? "The stack is already running it."
                  : "Built and published the snapshots from the topics."));
    }
  }
}
