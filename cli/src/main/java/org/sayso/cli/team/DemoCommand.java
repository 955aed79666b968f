package org.sayso.cli.team;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import picocli.CommandLine.Command;

/** {@code sayso demo}: runs the real commands on the sample app, in a home that it then deletes. */
@Command(description = "Watch a taught phrase survive an app update, on a sample app.")
final class DemoCommand extends SaysoCommand {
  private static final String PHRASE = "write to mum";
  private static final List<String> SCREENS = List.of("inbox", "contact", "compose", "settings");

  private final BiFunction<Terminal, List<String>, Integer> sayso;

  /** {@code sayso} runs a command line and returns its exit status. */
  DemoCommand(BiFunction<Terminal, List<String>, Integer> sayso) {
    this.sayso = sayso;
  }

  @Override
  protected Exit run(Context context) {
    try (var script = new DemoScript(context, sayso)) {
      for (String screen : SCREENS) {
        script.unpack("postbox/v1/" + screen + ".xml");
        script.unpack("postbox/v2/" + screen + ".xml");
      }
      tell(script);
      return script.finish("Taught once, still working: \"" + PHRASE + "\" survived the update.");
    } catch (IOException e) {
      throw BadInputException.of(System.getProperty("java.io.tmpdir", "the temporary folder"), e);
    }
  }

  private static void tell(DemoScript script) {
    String before = "postbox/v1/contact.xml";
    String after = "postbox/v2/contact.xml";

    script.step("Postbox is a mail app. On Mum's page in version 1, you teach a phrase.");
    script.run(
        Exit.DONE,
        "Compose",
        "teach",
        PHRASE,
        "--label",
        "Compose",
        "--screen",
        before,
        "--app-version",
        "1");
    script.run(Exit.DONE, "Compose", "say", PHRASE, "--screen", before, "--app-version", "1");

    script.step(
        "Version 2 moves that button to the toolbar and calls it \"New message\", so its\n"
            + "hash changes. \"Delete contact\" sits where it was. Sayso won't guess.");
    script.run(Exit.NOTHING_DONE, "", "say", PHRASE, "--screen", after, "--app-version", "2");

    script.step("The backend starts: Kafka, Flink, the ingest service and a CDN.");
    try (var stack = new HomeStack(script.home(), 0)) {
      script.note(
          "Ingest is at "
              + stack.endpoints().ingest()
              + " and the CDN at "
              + stack.endpoints().cdn()
              + ".");

      script.step(
          "Screens of both versions go through gRPC and Kafka to the Flink job, which\n"
              + "scores stability, finds what moved where, and publishes a snapshot.");
      script.run(Exit.DONE, "", "upload", "postbox/v1", "--app-version", "1");
      script.run(Exit.DONE, "", "upload", "postbox/v2", "--app-version", "2", "--wait");

      script.step("Your device downloads the snapshot.");
      script.run(Exit.DONE, "updated", "sync");
    }

    script.step("The backend is stopped, so the device is offline. You say it again.");
    script.run(Exit.DONE, "New message", "say", PHRASE, "--screen", after, "--app-version", "2");
  }
}
