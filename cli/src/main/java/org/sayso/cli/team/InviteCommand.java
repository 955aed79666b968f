package org.sayso.cli.team;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.ingest.Registry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso invite}. */
@Command(
    description = "Issue a code with which devices enrol in this home's stack.",
    subcommands = {InviteCommand.Listing.class, InviteCommand.Revoke.class})
public final class InviteCommand extends SaysoCommand {
  record Issued(String code, String id, int devices, String link) {}

  @Option(
      names = "--devices",
      paramLabel = "N",
      description = "How many devices may use it. Default: ${DEFAULT-VALUE}.")
  private int devices = 1;

  @Override
  protected Result run(Context context) {
    if (devices < 1) {
      throw new BadInputException("--devices must be 1 or more");
    }
    try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
      String code = registry.invite(devices);
      Optional<RunningStack> stack = RunningStack.in(context.home());
      String server = stack.map(RunningStack::ingest).orElse("ADDRESS");
      String cdn = stack.map(RunningStack::cdn).orElse("URL");
      String link = "sayso://enrol?code=%s&server=%s&cdn=%s".formatted(code, server, cdn);
      return Result.done(
          new Issued(code, Registry.idOf(code), devices, link),
          "Invitation %s, for %s. The code is shown only now. On a device:\n  sayso enrol %s --server %s --cdn %s\nOn a phone, open:\n  %s"
              .formatted(
                  Registry.idOf(code), Counts.of(devices, "device"), code, server, cdn, link));
    }
  }

  @Command(name = "list", description = "List the invitations, and how far each is used.")
  static final class Listing extends SaysoCommand {
    record Listed(String id, int devices, int used, boolean revoked) {}

    @Override
    protected Result run(Context context) {
      List<Listed> all = new ArrayList<>();
      var text = new StringJoiner("\n").setEmptyValue("No invitations yet.");
      try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
        for (Registry.Invitation each : registry.invitations()) {
          all.add(new Listed(each.id(), each.cap(), each.used(), each.revoked()));
          String revoked = each.revoked() ? ", revoked" : "";
          text.add("%s  %d of %d used%s".formatted(each.id(), each.used(), each.cap(), revoked));
        }
      }
      return Result.done(text.toString()).with("invitations", all);
    }
  }

  @Command(name = "revoke", description = "Let no more devices enrol with an invitation.")
  static final class Revoke extends SaysoCommand {
    @Parameters(paramLabel = "ID", description = "The invitation's id, or its code.")
    private String id = "";

    @Option(names = "--tokens", description = "Also stop the devices that have enrolled with it.")
    private boolean tokens;

    @Override
    protected Result run(Context context) {
      try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
        boolean found = registry.revoke(id, tokens);
        return Result.of(Exit.doneIf(found), found ? "Revoked." : "No such invitation.")
            .with("revoked", found);
      }
    }
  }
}
