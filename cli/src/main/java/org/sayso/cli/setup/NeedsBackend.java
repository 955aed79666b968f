package org.sayso.cli.setup;

import java.util.ArrayList;
import java.util.List;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Stands in for a data team's command in the device-only archive. */
@Command(hidden = true)
public final class NeedsBackend extends SaysoCommand {
  @Unmatched List<String> arguments = new ArrayList<>();

  @Override
  protected Result run(Context context) {
    throw new BadInputException(
        "this command needs the full archive; the device-only one has no Kafka or Flink");
  }
}
