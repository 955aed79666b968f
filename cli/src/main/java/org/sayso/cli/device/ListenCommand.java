package org.sayso.cli.device;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.Folding;
import org.sayso.desktop.audio.Audio;
import org.sayso.desktop.audio.Microphone;
import org.sayso.desktop.audio.WavFiles;
import org.sayso.desktop.speech.VoskSpeech;
import org.sayso.engine.Device;
import org.sayso.engine.drive.Driver;
import org.sayso.engine.listen.Listener;
import org.sayso.engine.outcome.Outcome;
import org.sayso.engine.session.Session;
import org.sayso.engine.speech.Heard;
import org.sayso.engine.speech.Speech;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sayso listen}. */
@Command(description = "Run commands as they come.")
public final class ListenCommand extends SaysoCommand {
  /** Shorter pauses come inside words, and longer ones would make every command wait. */
  private static final int MIN_PAUSE_MILLIS = 200;

  private static final int MAX_PAUSE_MILLIS = 10_000;

  private static final char BELL = 7;

  @Mixin private final ScreenOptions source = new ScreenOptions();

  @Mixin private final AssistantOptions assistant = new AssistantOptions();

  @Option(
      names = "--wav",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Hear these recordings, not the microphone.")
  private List<Path> recordings = new ArrayList<>();

  @Option(names = "--text", description = "Read commands from standard input, one a line.")
  private boolean text;

  @Option(
      names = "--pause",
      paramLabel = "MILLIS",
      description = "The silence that ends a command. Default: ${DEFAULT-VALUE}.")
  private long pauseMillis = Audio.DEFAULT_PAUSE.toMillis();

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
  protected Result run(Context context) {
    if (!(minConfidence >= 0 && minConfidence <= 1)) {
      throw new BadInputException("--min-confidence must be from 0 to 1");
    }
    if (pauseMillis < MIN_PAUSE_MILLIS || pauseMillis > MAX_PAUSE_MILLIS) {
      throw new BadInputException(
          "--pause must be from " + MIN_PAUSE_MILLIS + " to " + MAX_PAUSE_MILLIS + " milliseconds");
    }
    if (!wakePhrase.isEmpty() && Folding.words(wakePhrase).isEmpty()) {
      throw new BadInputException("--wake-phrase has no words");
    }
    if (text && !recordings.isEmpty()) {
      throw new BadInputException("use either --text or --wav");
    }
    if (text) {
      try (Speech speech = new TypedSpeech(context.terminal().in())) {
        listen(context, speech, session -> {});
      }
    } else {
      Duration pause = Duration.ofMillis(pauseMillis);
      try (Audio audio =
              recordings.isEmpty() ? Microphone.open(pause) : new WavFiles(recordings, pause);
          var speech = new VoskSpeech(audio, context.home().resolve("speech"))) {
        listen(
            context,
            speech,
            session -> speech.alsoHear(words -> session.isRequest(afterWakePhrase(words))));
      }
    }
    return Result.alreadyShown(Exit.DONE);
  }

  /** The wake phrase may have been heard as other words, so they are only counted. */
  private String afterWakePhrase(String words) {
    int count = Folding.words(wakePhrase).size();
    return Stream.of(words.split(" ", -1)).skip(count).collect(joining(" "));
  }

  private void listen(Context context, Speech speech, Consumer<Session> prepare) {
    try (Device device = assistant.openDevice(context);
        Driver driver = source.open(context);
        Session session = device.session(driver)) {
      if (!text && recordings.isEmpty()) {
        context.terminal().progress("Listening. Say \"what can I say\" for help; Ctrl-C ends it.");
      }
      prepare.accept(session);
      session.announceTo(alert -> announce(context, alert));
      new Listener(session, speech, minConfidence, wakePhrase, Clock.systemUTC())
          .run((heard, outcome) -> context.show(result(heard, outcome)));
    }
  }

  private static void announce(Context context, Outcome alert) {
    context.show(Outcomes.result(alert));
    context.terminal().err().append(BELL).flush();
  }

  private static Result result(Heard heard, Outcome outcome) {
    Result result = Outcomes.result(outcome);
    result.json().addProperty("heard", heard.words());
    result.json().addProperty("confidence", heard.confidence());
    return result.withText("> " + heard.words() + "\n" + result.text());
  }
}
