package org.sayso.cli.models;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import org.sayso.models.store.Hub;
import org.sayso.models.store.LocalCopy;
import org.sayso.models.store.Model;
import org.sayso.models.store.ModelSource;
import org.sayso.models.store.ModelStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso models}. */
@Command(
    description = "List, install or remove optional pretrained models.",
    subcommands = {
      ModelsCommand.Show.class,
      ModelsCommand.Install.class,
      ModelsCommand.Remove.class
    })
public final class ModelsCommand extends SaysoCommand {
  private static final String NAME = "As \"sayso models list\" shows it.";

  record Listing(
      String name, boolean installed, long size, String use, String licence, String repository) {}

  record State(List<Listing> models, String folder) {}

  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do: sayso models list, install or remove");
  }

  private static State state(ModelStore store) {
    return new State(
        Model.catalogue().stream()
            .map(
                model ->
                    new Listing(
                        model.name(),
                        store.has(model),
                        model.size(),
                        model.use(),
                        model.licence(),
                        model.repository()))
            .toList(),
        store.root().toString());
  }

  private static Model named(String name) {
    return Model.named(name)
        .orElseThrow(() -> new BadInputException(name + ": no such model (see sayso models list)"));
  }

  private static String megabytes(long bytes) {
    return Math.round(bytes / 1e6) + " MB";
  }

  @Command(
      name = "list",
      description = "Show the models, and which are installed. Needs no network.")
  static final class Show extends SaysoCommand {
    @Override
    protected Result run(Context context) {
      State state = state(context.models());
      return Result.done(
          state,
          state.models.stream().map(Show::lines).collect(joining()) + "Folder: " + state.folder);
    }

    private static String lines(Listing model) {
      return String.join(
          "\n  ",
          "%s: %s, %s"
              .formatted(
                  model.name,
                  model.installed ? "installed" : "not installed",
                  megabytes(model.size)),
          model.use,
          model.repository + ", " + model.licence + "\n");
    }
  }

  @Command(
      name = "install",
      description = "Download a model, finish a download, or mend a damaged model.")
  static final class Install extends SaysoCommand {
    @Parameters(paramLabel = "MODEL", description = NAME)
    private String name = "";

    @Option(
        names = "--from",
        paramLabel = "DIR",
        description =
            "Copy its files from this folder. Default: download from $HF_ENDPOINT, else Hugging Face.")
    private @Nullable Path from;

    @Override
    protected Result run(Context context) {
      Model model = named(name);
      ModelStore store = context.models();
      ModelSource source =
          from != null
              ? new LocalCopy(from)
              : new Hub(context.terminal().variable(Hub.VARIABLE).orElse(Hub.DEFAULT));
      boolean fetched = store.install(model, source, everyTenth(model, context.terminal()));
      return Result.done(
          state(store),
          fetched
              ? "Installed %s in %s.".formatted(model.name(), store.folderOf(model))
              : model.name() + " is installed already.");
    }

    private static LongConsumer everyTenth(Model model, Terminal terminal) {
      Set<Long> told = new HashSet<>();
      return bytes -> {
        long percent = 100 * bytes / model.size();
        if (told.add(percent / 10)) {
          terminal.progress(
              "Installing " + model.name() + ": " + percent + "% of " + megabytes(model.size()));
        }
      };
    }
  }

  @Command(name = "remove", description = "Delete a model, or what was downloaded of it.")
  static final class Remove extends SaysoCommand {
    @Parameters(paramLabel = "MODEL", description = NAME)
    private String name = "";

    @Override
    protected Result run(Context context) {
      Model model = named(name);
      boolean removed = context.models().remove(model);
      String text = removed ? "Removed " + model.name() + "." : model.name() + " is not installed.";
      return new Result(
          Exit.doneIf(removed), Result.done(state(context.models()), text).json(), text);
    }
  }
}
