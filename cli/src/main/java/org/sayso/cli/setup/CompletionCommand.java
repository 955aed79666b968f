package org.sayso.cli.setup;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code sayso completion}. */
@Command(description = "Print completion for bash and zsh. Use: source <(sayso completion)")
public final class CompletionCommand extends SaysoCommand {
  @Spec private @Nullable CommandSpec spec;

  @Override
  protected Result run(Context context) {
    CommandLine sayso = requireNonNull(spec).root().commandLine();
    String script = AutoComplete.bash("sayso", sayso);
    return Result.done(script).with("script", script);
  }
}
