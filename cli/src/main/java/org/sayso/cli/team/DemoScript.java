package org.sayso.cli.team;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.Terminal;

/** Narrates the demo, runs its commands in a scratch home, and checks what each one does. */
final class DemoScript implements AutoCloseable {
  private static final String INDENT = "   ";

  private final Context context;
  private final BiFunction<Terminal, List<String>, Integer> sayso;
  private final ScratchFolder scratch;
  private final JsonArray commands = new JsonArray();
  private int steps;
  private boolean asExpected = true;

  DemoScript(Context context, BiFunction<Terminal, List<String>, Integer> sayso)
      throws IOException {
    this.context = context;
    this.sayso = sayso;
    scratch = new ScratchFolder("sayso-demo");
    scratch.unpackSamples();
  }

  Path home() {
    return scratch.resolve("home");
  }

  /** Says the lines one after another to a replay of the app. */
  void talk(String expectedText, String recording, int version, String... lines) {
    run(
        String.join("\n", lines),
        Exit.DONE,
        expectedText,
        "listen",
        "--text",
        "--recording",
        recording,
        "--app-version",
        Integer.toString(version));
  }

  void step(String story) {
    narrate((steps == 0 ? "" : "\n") + ++steps + ". " + story.replace("\n", "\n" + INDENT));
  }

  void note(String text) {
    narrate(INDENT + text.strip().replace("\n", "\n" + INDENT));
  }

  /** Arguments that name an unpacked sample are shown short and passed in full. */
  void run(Exit expectedExit, String expectedText, String... args) {
    run("", expectedExit, expectedText, args);
  }

  private void run(String input, Exit expectedExit, String expectedText, String... args) {
    String shown =
        Stream.of(args)
            .map(arg -> arg.contains(" ") ? '"' + arg + '"' : arg)
            .collect(joining(" ", "sayso ", ""));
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
            Stream.of(args)
                .map(arg -> arg.contains("/") ? scratch.resolve(arg).toString() : arg)
                .toList());
    note(output.toString());
    asExpected &= status == expectedExit.status() && output.toString().contains(expectedText);
    var command = new JsonObject();
    command.addProperty("command", shown);
    command.addProperty("exit", status);
    command.addProperty("output", output.toString().strip());
    commands.add(command);
  }

  Exit finish(String conclusion) {
    var json = new JsonObject();
    json.addProperty("outcome", asExpected ? "done" : "failed");
    json.add("commands", commands);
    return context.show(
        asExpected
            ? Result.done(json, "\n" + conclusion)
            : new Result(Exit.NOTHING_DONE, json, "\nThe demo did not go as it should."));
  }

  private void narrate(String text) {
    if (context.json()) {
      context.terminal().progress(text);
    } else {
      context.terminal().print(text);
    }
  }

  @Override
  public void close() throws IOException {
    scratch.close();
  }
}
