package org.sayso.cli.device;

import java.time.Clock;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.session.Outcome;
import org.sayso.engine.session.Session;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Listener;
import org.sayso.engine.speech.Speech;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso listen}. */
@Command(description = "Run commands as they come.")
final class ListenCommand extends SaysoCommand {
  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Option(
      names = "--text",
      required = true,
      description = "Read commands from standard input, one a line.")
  boolean text;

  @Option(
      names = "--min-confidence",
      paramLabel = "X",
      description = "Drop what is recognised less surely, from 0 to 1. Default: ${DEFAULT-VALUE}.")
  private double minConfidence = Listener.DEFAULT_MIN_CONFIDENCE;

  @Option(
      names = "--wake-phrase",
      paramLabel = "WORDS",
      description = "Obey only what follows these words.")
  private String wakePhrase = "";

  @Override
  protected Exit run(Context context) {
    if (!(minConfidence >= 0 && minConfidence <= 1)) {
      throw new BadInputException("--min-confidence must be from 0 to 1");
    }
    try (Device device = context.openDevice();
        Driver driver = source.open(context);
        Session session = device.session(driver);
        Speech speech = new TypedSpeech(context.terminal().in())) {
      new Listener(session, speech, minConfidence, wakePhrase, Clock.systemUTC())
          .run((heard, outcome) -> context.show(result(heard, outcome)));
    }
    return Exit.DONE;
  }

  private static Result result(Heard heard, Outcome outcome) {
    Result result = Outcomes.result(outcome);
    result.json().addProperty("heard", heard.words());
    result.json().addProperty("confidence", heard.confidence());
    return new Result(result.exit(), result.json(), "> " + heard.words() + "\n" + result.text());
  }
}
