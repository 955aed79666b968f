package org.sayso.cli.share;

import java.time.Instant;
import org.sayso.cli.setup.Edition;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.ServiceException;
import org.sayso.engine.fleet.Invitation;
import org.sayso.engine.share.Outbox;
import org.sayso.engine.share.Sharing;
import org.sayso.infra.stack.StackFolder;
import org.sayso.ingest.Registry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso share send}. */
@Command(name = "send", description = "Send the queued screens.")
final class SendCommand extends SaysoCommand {
  record Sent(int sent, int refused, long queued) {}

  @Mixin private ServerOption server = new ServerOption();

  @Option(
      names = "--if-due",
      description = "For a scheduler: do nothing while backing off after a failure.")
  private boolean ifDue;

  @Override
  protected Result run(Context context) {
    server.fleet(context).finishForgetting();
    try (Sharing sharing = context.openSharing()) {
      Outbox outbox = sharing.outbox();
      var delivery = new Outbox.Delivery(0, 0);
      if (outbox.size() > 0 && !(ifDue && Instant.now().isBefore(outbox.nextAttempt()))) {
        if (sharing.enrolment().isEmpty()) {
          enrolAtHome(context);
        }
        delivery = server.fleet(context).send();
      }
      if (delivery.refused() > 0) {
        context
            .terminal()
            .warn(
                "dropped " + Counts.of(delivery.refused(), "screen") + " that the server refused");
      }
      return Result.done(
          new Sent(delivery.sent(), delivery.refused(), outbox.size()),
          "Sent %s; %d waiting.".formatted(Counts.of(delivery.sent(), "screen"), outbox.size()));
    }
  }

  /** Whoever shares a home with the stack is its operator, and needs nobody's invitation. */
  private void enrolAtHome(Context context) {
    if (RunningStack.in(context.home()).isEmpty()
        || !server.given().isEmpty()
        || !Edition.hasBackend()) {
      throw new ServiceException(
          "this device is not enrolled; ask for an invitation, then: sayso enrol CODE --server ADDRESS --cdn URL");
    }
    try (Registry registry = new StackFolder(RunningStack.folder(context.home())).openRegistry()) {
      server.fleet(context).obtainToken(new Invitation(registry.invite(1), "", ""));
    }
  }
}
