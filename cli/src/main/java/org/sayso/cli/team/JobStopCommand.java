package org.sayso.cli.team;

import java.util.Optional;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sayso job stop}. */
@Command(name = "stop", description = "Stop a cluster's streaming job with a savepoint.")
final class JobStopCommand extends SaysoCommand {
  @Parameters(paramLabel = "JOB", description = "fleet or wiki")
  private String name = "";

  @Override
  protected Result run(Context context) {
    Optional<String> savepoint = Deployments.requireCluster(context).stop(name);
    String text =
        savepoint.isPresent()
            ? "Stopped. To go on from here:\n  sayso job run %s --stream --from %s"
                .formatted(name, savepoint.get())
            : "No " + name + " job is running.";
    return Result.of(Exit.doneIf(savepoint.isPresent()), text)
        .with("job", name)
        .with("savepoint", savepoint.orElse(null));
  }
}
