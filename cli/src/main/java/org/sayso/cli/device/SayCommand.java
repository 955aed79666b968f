package org.sayso.cli.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.engine.Device;
import org.sayso.engine.decide.Decision;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.session.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso say}. */
@Command(description = "Run one spoken command.")
public final class SayCommand extends SaysoCommand {
  @Parameters(paramLabel = "WORDS", arity = "0..*", description = "What is said.")
  private @Nullable List<String> words;

  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Mixin private final AssistantOptions assistant = new AssistantOptions();

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Option(
      names = "--explain",
      description = "Also print what was proposed, what was chosen, and why Sayso asked or acted.")
  private boolean explain;

  @Override
  protected Result run(Context context) {
    try (Device device = assistant.openDevice(context)) {
      return batch
          ? Batch.run(
              context.terminal(),
              line -> say(context, device, line.string("say"), source.with(line)))
          : context.show(say(context, device, String.join(" ", required(words, "WORDS")), source));
    }
  }

  private Result say(Context context, Device device, String words, ScreenOptions screen) {
    try (Driver driver = screen.open(context);
        Session session = device.session(driver)) {
      if (batch) {
        session.isolateCommands();
      }
      List<Decision> decisions = new ArrayList<>();
      if (explain) {
        session.explainTo(decisions::add);
      }
      Outcome outcome = session.hear(words);
      if (!batch) {
        note(outcome).ifPresent(context.terminal()::progress);
      }
      Result result = Outcomes.result(outcome);
      return explain ? Explanation.addTo(result, decisions, session.mayBeSecret(outcome)) : result;
    }
  }

  /** What needs a session that lasts. */
  private static Optional<String> note(Outcome outcome) {
    if (outcome instanceof Outcome.Ambiguous question && question.candidates().isEmpty()) {
      return Optional.of("Say the request again with that in it, or answer in \"sayso listen\".");
    }
    if (outcome.isQuestion()) {
      return Optional.of("A question can be answered only in \"sayso listen\".");
    }
    if (outcome instanceof Outcome.Assisted assisted
        && outcome.isDone()
        && assisted.response().intent().startsWith("set_")) {
      return Optional.of("It goes off only while \"sayso listen\" runs.");
    }
    return Optional.empty();
  }
}
