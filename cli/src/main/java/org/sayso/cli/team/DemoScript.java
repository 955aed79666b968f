package org.sayso.cli.team;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Terminal;

/** Narrates the demo, runs its commands in a scratch home, and checks what each one does. */
final class DemoScript implements AutoCloseable {
  private static final String INDENT = "   ";

  /** As a shell reads it: in quotes, or up to the next space. */
  private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|\\S+");

  record Ran(String command, int exit, String output) {}

  private final Context context;
  private final BiFunction<Terminal, List<String>, Integer> sayso;
  private final ScratchFolder scratch;
  private final List<Ran> commands = new ArrayList<>();
  private int steps;
  private boolean asExpected = true;

  DemoScript(Context context, BiFunction<Terminal, List<String>, Integer> sayso) {
    this.context = context;
    this.sayso = sayso;
    scratch = new ScratchFolder("sayso-demo");
    scratch.unpackSamples();
  }

  Path home() {
    return scratch.resolve("home");
  }

  /** Says the lines one after another to the app that {@code screenOptions} name. */
  void talk(String expectedText, String screenOptions, String... lines) {
    run(String.join("\n", lines), Exit.DONE, expectedText, "listen --text" + screenOptions);
  }

  void step(String story) {
    narrate((steps == 0 ? "" : "\n") + ++steps + ". " + story.replace("\n", "\n" + INDENT));
  }

  void note(String text) {
    narrate(INDENT + text.strip().replace("\n", "\n" + INDENT));
  }

  /** Arguments that name an unpacked sample are shown short and passed in full. */
  void run(Exit expectedExit, String expectedText, String line) {
    run("", expectedExit, expectedText, line);
  }

  private void run(String input, Exit expectedExit, String expectedText, String line) {
    String shown = "sayso " + line;
    note("$ " + shown);
    var output = new StringWriter();
    var writer = new PrintWriter(output);
    int status =
        sayso.apply(
            new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                writer,
                writer,
                Map.of("SAYSO_HOME", home().toString())),
            ARGUMENT
                .matcher(line)
                .results()
                .map(arg -> arg.group().replace("\"", ""))
                .map(arg -> arg.contains("/") ? scratch.resolve(arg).toString() : arg)
                .toList());
    note(output.toString());
    asExpected &= status == expectedExit.status() && output.toString().contains(expectedText);
    commands.add(new Ran(shown, status, output.toString().strip()));
  }

  Result finish(String conclusion) {
    String text = asExpected ? conclusion : "The demo did not go as it should.";
    return Result.of(Exit.doneIf(asExpected), "\n" + text)
        .with("outcome", asExpected ? "done" : "failed")
        .with("commands", commands);
  }

  private void narrate(String text) {
    if (context.json()) {
      context.terminal().progress(text);
    } else {
      context.terminal().print(text);
    }
  }

  @Override
  public void close() {
    scratch.close();
  }
}
