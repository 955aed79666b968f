package org.sayso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.io.Json;

/** Runs the sayso command in this process, with one home. */
record Cli(Path home) {
  /** A test's process is short-lived, and most of its time goes into loading classes. */
  static final List<String> QUICK_START =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseTransparentHugePages",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote");

  record Run(int exit, String out, String err) {
    Json json() {
      return Json.parse(out);
    }

    String target() {
      return json().object("target").string("label", "");
    }
  }

  static String sample(String name) {
    return Path.of("../samples/postbox", name).toString();
  }

  Run run(Object... args) {
    return runWithInput("", args);
  }

  Run runWithInput(String input, Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            Map.of("SAYSO_HOME", home.toString(), "PATH", System.getenv("PATH")));
    int exit = Sayso.run(terminal, Stream.of(args).map(String::valueOf).toList());
    return new Run(exit, out.toString(), err.toString());
  }

  /** Runs a command that must succeed. */
  Run ok(Object... args) {
    Run run = run(args);
    assertThat(run.exit()).as("%s%s", run.out(), run.err()).isZero();
    return run;
  }

  /** Binds the phrase to "Compose" in version 1 of the sample app, which version 2 renames. */
  void teachCompose(String phrase) {
    ok(
        "teach",
        phrase,
        "--label",
        "Compose",
        "--screen",
        sample("v1/contact.xml"),
        "--app-version",
        1);
  }

  /** The packaged command as a process of its own, for integration tests. */
  ProcessBuilder process(List<String> javaOptions, Object... args) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(javaOptions);
    command.addAll(QUICK_START);
    command.addAll(List.of("-jar", "target/sayso.jar"));
    Stream.of(args).map(String::valueOf).forEach(command::add);
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("SAYSO_HOME", home.toString());
    return builder;
  }
}
