package org.sayso.cli.share;

import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.fleet.Invitation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso enrol}. */
@Command(
    description = "Join a fleet with an invitation, and pin its signing key. Shares nothing yet.")
public final class EnrolCommand extends SaysoCommand {
  @Parameters(paramLabel = "CODE", description = "From the operator's \"sayso invite\".")
  private String code = "";

  @Mixin private ServerOption server = new ServerOption();

  @Option(names = "--cdn", paramLabel = "URL", description = "Where sync looks from now on.")
  private String cdn = "";

  @Option(
      names = "--replace",
      description =
          "Drop the old token, though what it sent then can't be erased. For a fleet that is gone.")
  private boolean replace;

  @Override
  protected Result run(Context context) {
    String key =
        server
            .fleet(context)
            .enrol(new Invitation(code, server.given(), cdn), replace)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "this device is already enrolled; first run \"sayso share forget\", or give --replace"));
    return Result.done(
            "Enrolled, with key " + key + " pinned.\nTo share an app: sayso share on PACKAGE")
        .with("key", key);
  }
}
