package org.sayso.cli.packs;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Counts;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.ava.AvaFile;
import org.sayso.core.error.BadInputException;
import org.sayso.core.intent.IntentModel;
import org.sayso.core.io.AtomicFiles;
import org.sayso.core.pack.PackArchive;
import org.sayso.core.snapshot.PackEntry;
import org.sayso.core.text.LocaleCodes;
import org.sayso.core.text.WordVectors;
import org.sayso.lexicon.packs.BuiltPack;
import org.sayso.lexicon.packs.Finding;
import org.sayso.lexicon.packs.PackCheck;
import org.sayso.lexicon.packs.PackSources;
import org.sayso.lexicon.packs.PhraseImport;
import org.sayso.lexicon.packs.PhraseImport.Heading;
import org.sayso.models.MultilingualEncoder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso lexicon}. */
@Command(
    description = "Check, import or compile the sources of language packs.",
    subcommands = {
      LexiconCommand.Check.class,
      LexiconCommand.Import.class,
      LexiconCommand.Build.class
    })
public final class LexiconCommand extends SaysoCommand {
  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do: sayso lexicon check, import or build");
  }

  private static List<Path> localesIn(List<Path> paths) {
    return (paths.isEmpty() ? List.of(BundledSources.require()) : paths)
        .stream().flatMap(path -> PackSources.localesIn(path).stream()).distinct().toList();
  }

  @Command(
      name = "check",
      description = "Find faults in .ava sources, and exit 1 if any is an error.")
  static final class Check extends SaysoCommand {
    record Fault(String locale, String severity, String kind, String message) {}

    @Parameters(
        paramLabel = "PATH",
        description = "A folder of locales, one locale's folder, or a file. Default: ava-packs.")
    private List<Path> paths = new ArrayList<>();

    @Override
    protected Result run(Context context) {
      List<Path> locales = localesIn(paths);
      List<Fault> findings = new ArrayList<>();
      var text = new StringJoiner("\n");
      int errors = 0;
      for (Path path : locales) {
        PackSources sources = PackSources.read(path);
        if (paths.contains(path) && Files.isRegularFile(path) && sources.files().isEmpty()) {
          throw new BadInputException(sources.unreadable().get(0));
        }
        for (Finding finding : PackCheck.of(sources)) {
          String severity = finding.kind().isError() ? "error" : "warning";
          String kind = finding.kind().name().toLowerCase(Locale.ROOT);
          findings.add(new Fault(sources.locale(), severity, kind, finding.message()));
          text.add(severity + ": " + finding.message().replace('\n', ' '));
          errors += finding.kind().isError() ? 1 : 0;
        }
      }
      text.add(
          "Checked %s: %s, %s."
              .formatted(
                  Counts.of(locales.size(), "locale"),
                  Counts.of(errors, "error"),
                  Counts.of(findings.size() - errors, "warning")));
      return Result.of(Exit.doneIf(errors == 0), text.toString())
          .with("locales", locales.size())
          .with("findings", findings);
    }
  }

  @Command(name = "import", description = "Convert legacy JSON, TSV or CSV to .ava.")
  static final class Import extends SaysoCommand {
    @Parameters(
        paramLabel = "FILE",
        description = "Rows of an intent and a phrase, or intent_examples.json.")
    private Path file = Path.of("");

    @Option(names = "--locale", paramLabel = "LOCALE", description = "Default: ${DEFAULT-VALUE}.")
    private String code = LocaleCodes.BUILT_IN;

    @Option(
        names = {"-o", "--out"},
        paramLabel = "FILE",
        description = "A new file. Default: standard output.")
    private @Nullable Path out;

    @Option(
        names = "--heading",
        negatable = true,
        description = "Whether a table's first row is a heading, where that can't be told.")
    private @Nullable Boolean heading;

    @Override
    protected Result run(Context context) {
      String locale =
          LocaleCodes.isExact(code)
              ? code
              : LocaleCodes.find(code, LocaleCodes.WITH_SOURCES)
                  .orElseThrow(() -> new BadInputException(code + ": not a locale such as de-DE"));
      Heading first =
          heading == null ? Heading.UNKNOWN : heading ? Heading.PRESENT : Heading.ABSENT;
      AvaFile imported = PhraseImport.read(file, locale, first, context.terminal()::progress);
      if (out == null) {
        return Result.done(JsonParser.parseString(imported.toJson()), imported.toJson().strip());
      }
      if (Files.exists(out)) {
        throw new BadInputException(out + ": it exists already; choose another name");
      }
      Output.write(out, imported.toJson());
      int phrases = imported.intents().stream().mapToInt(intent -> intent.phrases().size()).sum();
      int intents = imported.intents().size();
      String counts = Counts.of(phrases, "phrase") + " of " + Counts.of(intents, "intent");
      return Result.done("Wrote " + counts + " to " + out + ".")
          .with("file", out.toString())
          .with("intents", intents)
          .with("phrases", phrases);
    }
  }

  @Command(name = "build", description = "Check, compile and test packs, without publishing them.")
  static final class Build extends SaysoCommand {
    record Built(String locale, String file, int size) {}

    record Failed(String locale, String reason) {}

    @Parameters(
        paramLabel = "PATH",
        description = "A folder of locales, or one locale's folder. Default: ava-packs.")
    private List<Path> paths = new ArrayList<>();

    @Option(
        names = {"-o", "--out"},
        paramLabel = "DIR",
        description = "Default: packs, in the home.")
    private @Nullable Path out;

    @Option(
        names = "--unpacked",
        description =
            "Write a folder for each locale. With --out HOME/.ava/core, that tries it out.")
    private boolean unpacked;

    @Override
    protected Result run(Context context) {
      Path folder = out != null ? out : context.home().resolve("packs");
      List<Record> packs = new ArrayList<>();
      var text = new StringJoiner("\n").setEmptyValue("Nothing was built.");
      Exit exit = Exit.DONE;
      Optional<MultilingualEncoder> encoder =
          MultilingualEncoder.findIn(context.models()).map(MultilingualEncoder::new);
      for (Path path : localesIn(paths)) {
        BuiltPack pack = BuiltPack.from(path, encoder).tested(Optional.empty());
        if (pack.hasFailed()) {
          packs.add(new Failed(pack.locale(), pack.failure()));
          context.terminal().warn(pack.locale() + " failed: " + pack.failure());
          exit = Exit.NOTHING_DONE;
        } else {
          Path written = write(pack, folder);
          packs.add(new Built(pack.locale(), written.toString(), pack.archive().length));
          text.add(written + ": " + Counts.of(pack.archive().length, "byte"));
        }
      }
      return Result.of(exit, text.toString()).with("packs", packs);
    }

    private Path write(BuiltPack pack, Path folder) {
      Path place =
          folder.resolve(
              unpacked
                  ? pack.locale()
                  : PackEntry.fileName(pack.locale(), PackEntry.FIRST_VERSION));
      try {
        if (!unpacked) {
          AtomicFiles.write(place, pack.archive());
          return place;
        }
        if (Files.exists(place) && !Files.exists(place.resolve(IntentModel.FILE_NAME))) {
          throw new BadInputException(
              place + ": something else is there already; choose another --out");
        }
        // An earlier build's table would not be the one that this model was fitted with.
        Files.deleteIfExists(place.resolve(WordVectors.FILE_NAME));
        for (Map.Entry<String, byte[]> file :
            PackArchive.read(pack.archive(), pack.locale()).entrySet()) {
          AtomicFiles.write(place.resolve(file.getKey()), file.getValue());
        }
        return place;
      } catch (IOException e) {
        throw BadInputException.of(place, e);
      }
    }
  }
}
