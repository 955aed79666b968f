package org.sayso.cli.intent;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.error.BadInputException;
import org.sayso.core.text.SentenceEncoder;
import org.sayso.engine.intent.IntentReader;
import org.sayso.engine.intent.Intents;
import org.sayso.engine.packs.Languages;
import org.sayso.models.OnnxEncoder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso intent}. */
@Command(description = "Say which intent a request has, or teach a phrase for one.")
public final class IntentCommand extends SaysoCommand {
  private static final int LAST_YEAR = 9999;

  @Parameters(paramLabel = "WORDS", arity = "0..*", description = "What is said.")
  private @Nullable List<String> words;

  @Option(
      names = "--locale",
      paramLabel = "L",
      description = "An installed language. Default: the one in use.")
  private @Nullable String locale;

  @Option(
      names = "--ava",
      paramLabel = "PATH",
      description = "Use this .ava file, legacy JSON file or folder alone.")
  private @Nullable Path ava;

  @Option(names = "--no-onnx", description = "Do without the sentence encoder, as a phone does.")
  private boolean noOnnx;

  @Option(
      names = "--now",
      paramLabel = "TIME",
      description = "Count times from this local time, such as 2026-03-02T14:00.")
  private @Nullable LocalDateTime now;

  @Option(
      names = "--teach",
      paramLabel = "INTENT",
      description = "Make the words a phrase for this intent.")
  private @Nullable String teach;

  @Option(names = "--forget", description = "Forget a phrase that was taught.")
  private boolean forget;

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Override
  protected Result run(Context context) {
    if ((teach != null || forget) && (batch || ava != null || (teach != null && forget))) {
      throw new BadInputException(
          "--teach and --forget go with WORDS and --locale alone (see --help)");
    }
    if (now != null && (now.getYear() < 1 || now.getYear() > LAST_YEAR)) {
      throw new BadInputException("--now must be in a year from 1 to " + LAST_YEAR);
    }
    Path folder = context.home().resolve(".ava");
    var languages = new Languages(folder, context.terminal()::warn);
    var intents = new Intents(folder, languages, () -> encoder(context), context.terminal()::warn);
    String code = locale != null ? locale : languages.activeLocale();
    if (batch) {
      Optional<IntentReader> alone = Optional.ofNullable(ava).map(intents::from);
      return Batch.run(
          context.terminal(),
          line ->
              understand(
                  alone.orElseGet(() -> intents.in(line.string("locale", code))),
                  line.string("text")));
    }
    String said = String.join(" ", required(words, "WORDS"));
    if (forget) {
      boolean wasTaught = intents.forget(code, said);
      String text = wasTaught ? "Forgot \"" + said + "\"." : '"' + said + "\" was not taught.";
      return Result.of(Exit.doneIf(wasTaught), text)
          .with("phrase", said)
          .with("forgotten", wasTaught);
    }
    if (teach != null) {
      intents.teach(code, said, teach);
      return Result.done("\"%s\" now means %s.".formatted(said, teach))
          .with("phrase", said)
          .with("intent", teach);
    }
    return understand(ava != null ? intents.from(ava) : intents.in(code), said);
  }

  private Optional<SentenceEncoder> encoder(Context context) {
    Optional<SentenceEncoder> encoder = noOnnx ? Optional.empty() : OnnxEncoder.ifAvailable();
    if (!noOnnx && encoder.isEmpty()) {
      context
          .terminal()
          .warn("ONNX Runtime doesn't load here, so requests are compared by word vectors");
    }
    return encoder;
  }

  private Result understand(IntentReader reader, String said) {
    return Understandings.result(
        reader.understand(said, now != null ? now : LocalDateTime.now(ZoneId.systemDefault())));
  }
}
