package org.sayso.cli.team;

import java.util.List;
import java.util.function.BiFunction;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.ingest.ListenAddress;
import picocli.CommandLine.Command;

/** {@code sayso demo}: runs the real commands on the sample app, in a home that it then deletes. */
@Command(description = "Watch a taught phrase survive an app update, on a sample app.")
public final class DemoCommand extends SaysoCommand {
  private static final String PHRASE = "\"write to mum\"";
  private static final String OLD_APP = "postbox/recordings/v1";
  private static final String NEW_APP = "postbox/recordings/v2";

  private final BiFunction<Terminal, List<String>, Integer> sayso;

  /** {@code sayso} runs a command line and returns its exit status. */
  public DemoCommand(BiFunction<Terminal, List<String>, Integer> sayso) {
    this.sayso = sayso;
  }

  @Override
  protected Result run(Context context) {
    try (var script = new DemoScript(context, sayso)) {
      tell(script);
      return context.show(
          script.finish("Taught once, still working: " + PHRASE + " survived the update."));
    }
  }

  private static void tell(DemoScript script) {
    String before = " --screen postbox/v1/contact.xml --app-version 1";
    String after = " --screen postbox/v2/contact.xml --app-version 2";
    String oldApp = " --recording " + OLD_APP + " --app-version 1";
    String newApp = " --recording " + NEW_APP + " --app-version 2";

    script.step("Postbox is a mail app. On Mum's page in version 1, you teach a phrase.");
    script.run(Exit.DONE, "Compose", "teach " + PHRASE + " --label Compose" + before);
    script.run(Exit.DONE, "Compose", "say " + PHRASE + before);

    script.step("You also show Sayso how to call someone. The name becomes a parameter.");
    script.talk(
        "call …",
        oldApp,
        "record a command",
        "contacts",
        "John Thomas",
        "call",
        "name it call John Thomas on Postbox");

    script.step(
        "Version 2 moves \"Compose\" to the toolbar and calls it \"New message\", so its\n"
            + "hash changes. \"Delete contact\" sits where it was. Sayso won't guess.");
    script.run(Exit.NOTHING_DONE, "", "say " + PHRASE + after);

    script.step("The backend starts: Kafka, Flink, the ingest service and a CDN.");
    try (var stack = new HomeStack(script.home(), 0, ListenAddress.LOOPBACK)) {
      var at = stack.local().endpoints();
      script.note("Ingest is at " + at.ingest() + " and the CDN at " + at.cdn() + ".");

      script.step(
          "Crawls of both versions go through gRPC and Kafka to the Flink job, which\n"
              + "maps the app, finds what moved where, and publishes a snapshot.");
      script.run(Exit.DONE, "", "upload postbox/v1 " + OLD_APP + " --app-version 1");
      script.run(Exit.DONE, "", "upload postbox/v2 " + NEW_APP + " --app-version 2 --wait");

      script.step("Your device downloads the snapshot.");
      script.run(Exit.DONE, "updated", "sync");
    }

    script.step("The backend is stopped, so the device is offline. You say it again.");
    script.run(Exit.DONE, "New message", "say " + PHRASE + after);

    script.step(
        "The call works on version 2, for someone else. Its button is new, so Sayso asks once.");
    script.talk("Tapped \"Call\"", newApp, "call Maria on Postbox", "yes");

    script.step("From the inbox, you say where you want to end up. You have never been there.");
    script.run(Exit.DONE, "\"Large\", \"OK\"", "say \"font size large\"" + newApp);

    script.step("Last, a question for a wiki of things at home.");
    script.run(Exit.DONE, "Wall Bin C1", "ask \"Where are my CR2032 batteries?\" --wiki wiki/");
  }
}
