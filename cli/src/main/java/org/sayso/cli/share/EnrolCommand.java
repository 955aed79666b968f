package org.sayso.cli.share;

import com.google.gson.JsonObject;
import java.time.Clock;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.net.Address;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.sync.Trust;
import org.sayso.engine.upload.IngestClient;
import org.sayso.proto.EnrolResponse;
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
  protected Exit run(Context context) {
    if (!cdn.isEmpty()) {
      Address.parse(cdn);
    }
    try (Sharing sharing = context.openSharing()) {
      if (sharing.enrolment().isPresent() && !replace) {
        // The token is the only way to have its uploads erased, so it is never just replaced.
        throw new BadInputException(
            "this device is already enrolled; first run \"sayso share forget\", or give --replace");
      }
      EnrolResponse answer = IngestClient.enrol(server.address(context, ""), code);
      sharing.enrol(new Enrolment(server.given(), cdn, answer.getToken()));
      new Trust(context.home(), Clock.systemUTC()).pin(answer.getManifestKey());
      var json = new JsonObject();
      json.addProperty("key", answer.getManifestKey());
      return context.show(
          Result.done(
              json,
              "Enrolled, with key "
                  + answer.getManifestKey()
                  + " pinned.\nTo share an app: sayso share on PACKAGE"));
    }
  }
}
