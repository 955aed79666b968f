package org.sayso.cli.team;

import com.google.gson.JsonObject;
import java.util.Optional;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sayso job stop}. */
@Command(name = "stop", description = "Stop a cluster's streaming job with a savepoint.")
final class JobStopCommand extends Subcommand {
  @Parameters(paramLabel = "JOB", description = "fleet or wiki")
  private String name = "";

  @Override
  protected Exit runIn(Context context) {
    Optional<String> savepoint = Deployments.requireCluster(context).stop(name);
    var json = new JsonObject();
    json.addProperty("job", name);
    json.addProperty("savepoint", savepoint.orElse(null));
    return context.show(
        savepoint
            .map(
                path ->
                    Result.done(
                        json,
                        "Stopped. To go on from here:\n  sayso job run "
                            + name
                            + " --stream --from "
                            + path))
            .orElseGet(
                () -> new Result(Exit.NOTHING_DONE, json, "No " + name + " job is running.")));
  }
}
