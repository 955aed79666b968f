package org.sayso.cli.wiki;

import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import picocli.CommandLine.Command;

/** {@code sayso wiki}. */
@Command(
    description = "Index or serve a wiki.",
    subcommands = {IndexCommand.class, ServeCommand.class})
public final class WikiCommand extends SaysoCommand {
  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do with the wiki (see --help)");
  }
}
