package org.sayso.cli.team;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.StringJoiner;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.RunningStack;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Subcommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.io.JsonRecords;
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
  protected Exit run(Context context) {
    if (devices < 1) {
      throw new BadInputException("--devices must be 1 or more");
    }
    try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
      String code = registry.invite(devices);
      Optional<RunningStack> stack = RunningStack.in(context.home());
      String server = stack.map(RunningStack::ingest).orElse("ADDRESS");
      String cdn = stack.map(RunningStack::cdn).orElse("URL");
      String link = "sayso://enrol?code=%s&server=%s&cdn=%s".formatted(code, server, cdn);
      JsonObject json = JsonRecords.toObject(new Issued(code, Registry.idOf(code), devices, link));
      return context.show(
          Result.done(
              json,
              "Invitation %s, for %s. The code is shown only now. On a device:\n  sayso enrol %s --server %s --cdn %s\nOn a phone, open:\n  %s"
                  .formatted(
                      Registry.idOf(code), Counts.of(devices, "device"), code, server, cdn, link)));
    }
  }

  @Command(name = "list", description = "List the invitations, and how far each is used.")
  static final class Listing extends Subcommand {
    @Override
    protected Exit runIn(Context context) {
      var all = new JsonArray();
      var text = new StringJoiner("\n").setEmptyValue("No invitations yet.");
      try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
        for (Registry.Invitation invitation : registry.invitations()) {
          var entry = new JsonObject();
          entry.addProperty("id", invitation.id());
          entry.addProperty("devices", invitation.cap());
          entry.addProperty("used", invitation.used());
          entry.addProperty("revoked", invitation.revoked());
          all.add(entry);
          text.add(
              "%s  %d of %d used%s"
                  .formatted(
                      invitation.id(),
                      invitation.used(),
                      invitation.cap(),
                      invitation.revoked() ? ", revoked" : ""));
        }
      }
      var json = new JsonObject();
      json.add("invitations", all);
      return context.show(Result.done(json, text.toString()));
    }
  }

  @Command(name = "revoke", description = "Let no more devices enrol with an invitation.")
  static final class Revoke extends Subcommand {
    @Parameters(paramLabel = "ID", description = "The invitation's id, or its code.")
    private String id = "";

    @Option(names = "--tokens", description = "Also stop the devices that have enrolled with it.")
    private boolean tokens;

    @Override
    protected Exit runIn(Context context) {
      try (Registry registry = Deployments.stackFolder(context).openRegistry()) {
        boolean found = registry.revoke(id, tokens);
        var json = new JsonObject();
        json.addProperty("revoked", found);
        return context.show(
            found
                ? Result.done(json, "Revoked.")
                : new Result(Exit.NOTHING_DONE, json, "No such invitation."));
      }
    }
  }
}
