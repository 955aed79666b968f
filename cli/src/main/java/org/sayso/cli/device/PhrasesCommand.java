package org.sayso.cli.device;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.io.TextFiles;
import org.sayso.engine.Device;
import org.sayso.engine.store.SequenceStep;
import org.sayso.engine.store.TaughtPhrase;
import org.sayso.engine.teach.PhraseFile;
import org.sayso.engine.teach.Sequences;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso phrases}. On its own it lists. */
@Command(
    description = "List, rename, remove, export and import taught phrases.",
    subcommands = {
      PhrasesCommand.ListAll.class,
      PhrasesCommand.Rename.class,
      PhrasesCommand.Remove.class,
      PhrasesCommand.Export.class,
      PhrasesCommand.Import.class
    })
public final class PhrasesCommand extends SaysoCommand {
  private static final String APP_HELP = "Only in this app. Default: in every app.";

  @Override
  protected Result run(Context context) {
    return new ListAll().run(context);
  }

  /** Runs with the device open. */
  abstract static class OnDevice extends SaysoCommand {
    abstract Result run(Device device);

    @Override
    protected Result run(Context context) {
      try (Device device = context.openDevice()) {
        return run(device);
      }
    }

    static Result count(String verb, int count) {
      return Result.done(verb + " " + Counts.of(count, "phrase") + ".")
          .with(verb.toLowerCase(Locale.ROOT), count);
    }

    static Result changed(String verb, int count, String phrase) {
      Result result = count(verb, count);
      return count > 0
          ? result
          : new Result(
              Exit.NOTHING_DONE, result.json(), '"' + phrase + "\" is not a taught phrase.");
    }
  }

  @Command(name = "list", description = "List what was taught.")
  static final class ListAll extends OnDevice {
    @Override
    Result run(Device device) {
      var taught = device.exportPhrases();
      List<TaughtPhrase> phrases = taught.phrases();
      List<TaughtPhrase> orphaned = device.orphanedPhrases();
      JsonObject json = taught.toJson();
      var text =
          new StringJoiner("\n").setEmptyValue("Nothing is taught yet. See: sayso teach --help");
      for (int at = 0; at < phrases.size(); at++) {
        TaughtPhrase phrase = phrases.get(at);
        boolean lost = orphaned.contains(phrase);
        json.getAsJsonArray("phrases").get(at).getAsJsonObject().addProperty("lost", lost);
        text.add(
            "\"%s\" means \"%s\" in %s version %d, used %s%s"
                .formatted(
                    phrase.phrase(),
                    phrase.label(),
                    phrase.packageName(),
                    phrase.versionCode(),
                    Counts.of(phrase.uses(), "time"),
                    lost ? "; gone since an update" : ""));
      }
      for (Sequences.Taught sequence : taught.sequences()) {
        String steps = sequence.steps().stream().map(ListAll::describe).collect(joining(", "));
        text.add(
            "\"%s\", taught as \"%s\", does %s"
                .formatted(sequence.template().spoken(), sequence.phrase(), steps));
      }

      return Result.done(json, text.toString());
    }

    private static String describe(SequenceStep step) {
      if (!step.placeholder().isEmpty()) {
        return step.kind() + " …";
      }
      return step.kind() + (step.kind().hasElement() ? " \"" + step.target().label() + '"' : "");
    }
  }

  @Command(name = "rename", description = "Give a phrase other words.")
  static final class Rename extends OnDevice {
    @Parameters(index = "0", paramLabel = "PHRASE", description = "The words as they are.")
    private String phrase = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "The words from now on.")
    private String renamed = "";

    @Option(names = "--app", paramLabel = "PACKAGE", description = APP_HELP)
    private Optional<String> app = Optional.empty();

    @Override
    Result run(Device device) {
      return changed("Renamed", device.phrases().rename(phrase, renamed, app), phrase);
    }
  }

  @Command(name = "remove", description = "Forget a phrase.")
  static final class Remove extends OnDevice {
    @Parameters(paramLabel = "PHRASE", description = "The phrase to forget.")
    private String phrase = "";

    @Option(names = "--app", paramLabel = "PACKAGE", description = APP_HELP)
    private Optional<String> app = Optional.empty();

    @Override
    Result run(Device device) {
      int removed = device.phrases().remove(phrase, app);
      if (app.isEmpty()) {
        removed += device.sequences().remove(phrase, device.languages().active());
      }
      return changed("Removed", removed, phrase);
    }
  }

  @Command(name = "export", description = "Write all phrases to a file.")
  static final class Export extends OnDevice {
    @Parameters(paramLabel = "FILE", description = "The JSON file to write.")
    private @Nullable Path file;

    @Override
    Result run(Device device) {
      var phrases = device.exportPhrases();
      Output.write(required(file, "FILE"), phrases.write());
      return count("Exported", phrases.size());
    }
  }

  @Command(name = "import", description = "Add the phrases of an exported file. None is replaced.")
  static final class Import extends OnDevice {
    @Parameters(paramLabel = "FILE", description = "A file that export wrote.")
    private @Nullable Path file;

    @Override
    Result run(Device device) {
      PhraseFile phrases = TextFiles.parse(required(file, "FILE"), PhraseFile::parse);
      int added = device.importPhrases(phrases);
      int kept = phrases.size() - added;
      Result result = count("Imported", added).with("already_taught", kept);
      String left = kept == 0 ? "" : " Left " + Counts.of(kept, "phrase") + " as taught here.";
      return result.withText(result.text() + left);
    }
  }
}
