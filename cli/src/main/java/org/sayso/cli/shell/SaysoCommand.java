package org.sayso.cli.shell;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that every command takes, and the one place where failures become messages. */
@Command(usageHelpAutoWidth = true, sortOptions = false, abbreviateSynopsis = true)
public abstract class SaysoCommand {
  private static final int LAST = 1000;

  @Option(
      names = "--home",
      paramLabel = "DIR",
      order = LAST,
      description =
          "Where Sayso keeps its data. Default: $SAYSO_HOME, else the platform's data folder.")
  private @Nullable Path home;

  @Option(names = "--json", order = LAST + 1, description = "Print the result as JSON.")
  private boolean json;

  @Option(
      names = {"-h", "--help"},
      order = LAST + 2,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** The result is printed for it. */
  protected abstract Result run(Context context);

  /** {@code first} is the first word's command. Its options count too, as in pack --json list. */
  public final Exit execute(Terminal terminal, SaysoCommand first) {
    try {
      Path named = first.home != null ? first.home : home;
      var context =
          new Context(terminal, named != null ? named : defaultHome(terminal), first.json || json);
      return context.show(run(context)).exit();
    } catch (BadInputException | InvalidPathException e) {
      terminal.warn(String.valueOf(e.getMessage()));
      return Exit.BAD_INPUT;
    } catch (ServiceException e) {
      terminal.warn(String.valueOf(e.getMessage()));
      return Exit.SERVICE_FAILED;
    }
  }

  /** For an argument that only some uses of a command need, so that picocli can't demand it. */
  public static <T> T required(@Nullable T value, String name) {
    if (value == null) {
      throw new BadInputException(name + " is missing (see --help)");
    }
    return value;
  }

  private static Path defaultHome(Terminal terminal) {
    return terminal
        .variable("SAYSO_HOME")
        .map(Path::of)
        .orElseGet(() -> dataFolder(terminal).resolve("sayso"));
  }

  private static Path dataFolder(Terminal terminal) {
    String system = System.getProperty("os.name", "");
    Path user =
        Path.of(terminal.variable("HOME").orElseGet(() -> System.getProperty("user.home", ".")));
    if (system.startsWith("Mac")) {
      return user.resolve("Library/Application Support");
    }
    return terminal
        .variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME")
        .map(Path::of)
        .orElse(user.resolve(".local/share"));
  }
}
