package org.sayso.cli.share;

import com.google.gson.JsonObject;
import java.util.Optional;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.error.ServiceException;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.upload.IngestClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code sayso share forget}. */
@Command(
    name = "forget",
    description = "Turn all sharing off, and have the fleet erase what this device sent.")
final class ForgetCommand extends Subcommand {
  @Mixin private ServerOption server = new ServerOption();

  @Override
  protected Exit runIn(Context context) {
    try (Sharing sharing = context.openSharing()) {
      sharing.turnAllOff();
      Optional<Enrolment> enrolment = sharing.enrolment();
      if (enrolment.isPresent()) {
        try (IngestClient client = server.connect(context, enrolment.get())) {
          client.forget();
        } catch (ServiceException e) {
          throw new ServiceException(
              "sharing is off, but nothing is erased yet, so run this again: " + e.getMessage(), e);
        }
        sharing.dropToken();
      }
      var json = new JsonObject();
      json.addProperty("forgotten", enrolment.isPresent());
      return context.show(
          Result.done(
              json,
              enrolment.isPresent()
                  ? "Sharing is off, and the next snapshots are built without this device."
                  : "Sharing is off. This device is not enrolled, so the fleet has nothing to erase."));
    }
  }
}
