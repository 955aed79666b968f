package org.sayso.cli.shell;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/**
 * The second word of a command. It also heeds {@code --home} and {@code --json} before that word.
 */
public abstract class Subcommand extends SaysoCommand {
  @Spec private @Nullable CommandSpec spec;

  protected abstract Exit runIn(Context context);

  @Override
  protected final Exit run(Context context) {
    ParseResult before = requireNonNull(spec).parent().commandLine().getParseResult();
    return runIn(
        new Context(
            context.terminal(),
            before.matchedOptionValue("--home", context.home()),
            context.json() || before.hasMatchedOption("--json")));
  }
}
