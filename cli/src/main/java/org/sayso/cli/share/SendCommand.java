package org.sayso.cli.share;

import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.Optional;
import org.sayso.cli.setup.Edition;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.error.ServiceException;
import org.sayso.engine.share.Enrolment;
import org.sayso.engine.share.Outbox;
import org.sayso.engine.share.Sharing;
import org.sayso.engine.upload.IngestClient;
import org.sayso.infra.stack.StackFolder;
import org.sayso.ingest.Registry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso share send}. */
@Command(name = "send", description = "Send the queued screens.")
final class SendCommand extends Subcommand {
  @Mixin private ServerOption server = new ServerOption();

  @Option(
      names = "--if-due",
      description = "For a scheduler: do nothing while backing off after a failure.")
  private boolean ifDue;

  @Override
  protected Exit runIn(Context context) {
    try (Sharing sharing = context.openSharing()) {
      Outbox outbox = sharing.outbox();
      var delivery = new Outbox.Delivery(0, 0);
      if (outbox.size() > 0 && !(ifDue && Instant.now().isBefore(outbox.nextAttempt()))) {
        Enrolment enrolment = sharing.enrolment().orElseGet(() -> enrolAtHome(context, sharing));
        try (IngestClient client = server.connect(context, enrolment)) {
          delivery = outbox.send(client::share);
        }
      }
      if (delivery.refused() > 0) {
        context
            .terminal()
            .warn(
                "dropped " + Counts.of(delivery.refused(), "screen") + " that the server refused");
      }
      var json = new JsonObject();
      json.addProperty("sent", delivery.sent());
      json.addProperty("refused", delivery.refused());
      json.addProperty("queued", outbox.size());
      return context.show(
          Result.done(
              json,
              "Sent %s; %d waiting."
                  .formatted(Counts.of(delivery.sent(), "screen"), outbox.size())));
    }
  }

  /** Whoever shares a home with the stack is its operator, and needs nobody's invitation. */
  private Enrolment enrolAtHome(Context context, Sharing sharing) {
    Optional<RunningStack> stack = RunningStack.in(context.home());
    if (stack.isEmpty() || !server.given().isEmpty() || !Edition.hasBackend()) {
      throw new ServiceException(
          "this device is not enrolled; ask for an invitation, then: sayso enrol CODE --server ADDRESS --cdn URL");
    }
    try (Registry registry = new StackFolder(RunningStack.folder(context.home())).openRegistry()) {
      var enrolment =
          new Enrolment(
              "", "", IngestClient.enrol(stack.get().ingest(), registry.invite(1)).getToken());
      sharing.enrol(enrolment);
      return enrolment;
    }
  }
}
