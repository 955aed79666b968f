package org.sayso.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sayso.cli.device.HomeAssistantCommand;
import org.sayso.cli.device.ImportCommand;
import org.sayso.cli.device.ListenCommand;
import org.sayso.cli.device.PhrasesCommand;
import org.sayso.cli.device.SayCommand;
import org.sayso.cli.device.ScrapeCommand;
import org.sayso.cli.device.TeachCommand;
import org.sayso.cli.diff.DiffCommand;
import org.sayso.cli.intent.IntentCommand;
import org.sayso.cli.intent.ModelCommand;
import org.sayso.cli.learn.LearnCommand;
import org.sayso.cli.models.ModelsCommand;
import org.sayso.cli.packs.LexiconCommand;
import org.sayso.cli.packs.PackCommand;
import org.sayso.cli.setup.CompletionCommand;
import org.sayso.cli.setup.DoctorCommand;
import org.sayso.cli.setup.Edition;
import org.sayso.cli.setup.NeedsBackend;
import org.sayso.cli.share.EnrolCommand;
import org.sayso.cli.share.ShareCommand;
import org.sayso.cli.share.SyncCommand;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Logs;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.cli.team.BenchCommand;
import org.sayso.cli.team.ClusterCommand;
import org.sayso.cli.team.DemoCommand;
import org.sayso.cli.team.InviteCommand;
import org.sayso.cli.team.JobCommand;
import org.sayso.cli.team.KeyCommand;
import org.sayso.cli.team.UpCommand;
import org.sayso.cli.team.UploadCommand;
import org.sayso.cli.team.VetoCommand;
import org.sayso.cli.wiki.AskCommand;
import org.sayso.cli.wiki.WikiCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code sayso} command. */
@Command(
    name = "sayso",
    description = "Offline voice control for any Android app.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nNew here? Try: sayso demo",
    usageHelpAutoWidth = true)
public final class Sayso {
  /** Made only when named, since setting up every command would slow the start of each. */
  private static final Map<String, Supplier<SaysoCommand>> COMMANDS = new LinkedHashMap<>();

  static {
    COMMANDS.put("scrape", ScrapeCommand::new);
    COMMANDS.put("say", SayCommand::new);
    COMMANDS.put("listen", ListenCommand::new);
    COMMANDS.put("teach", TeachCommand::new);
    COMMANDS.put("phrases", PhrasesCommand::new);
    COMMANDS.put("import", ImportCommand::new);
    COMMANDS.put("home-assistant", HomeAssistantCommand::new);
    COMMANDS.put("learn", LearnCommand::new);
    COMMANDS.put("intent", IntentCommand::new);
    COMMANDS.put("intent-model", ModelCommand::new);
    COMMANDS.put("ask", AskCommand::new);
    COMMANDS.put("wiki", WikiCommand::new);
    COMMANDS.put("pack", PackCommand::new);
    COMMANDS.put("lexicon", LexiconCommand::new);
    COMMANDS.put("models", ModelsCommand::new);
    COMMANDS.put("sync", SyncCommand::new);
    COMMANDS.put("enrol", EnrolCommand::new);
    COMMANDS.put("share", ShareCommand::new);
    COMMANDS.put("demo", withBackend(() -> new DemoCommand(Sayso::run)));
    COMMANDS.put("up", withBackend(() -> new UpCommand()));
    COMMANDS.put("upload", UploadCommand::new);
    COMMANDS.put("job", withBackend(() -> new JobCommand()));
    COMMANDS.put("cluster", withBackend(() -> new ClusterCommand()));
    COMMANDS.put("invite", withBackend(() -> new InviteCommand()));
    COMMANDS.put("key", withBackend(() -> new KeyCommand()));
    COMMANDS.put("veto", VetoCommand::new);
    COMMANDS.put("bench", withBackend(() -> new BenchCommand()));
    COMMANDS.put("diff", DiffCommand::new);
    COMMANDS.put("doctor", DoctorCommand::new);
    COMMANDS.put("completion", CompletionCommand::new);
  }

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private Sayso() {}

  /**
   * The device-only archive lacks the classes that such a command needs. Pass a lambda: a
   * constructor reference would link the command's class, and so load them, at every start.
   */
  private static Supplier<SaysoCommand> withBackend(Supplier<SaysoCommand> command) {
    return () -> Edition.hasBackend() ? command.get() : new NeedsBackend();
  }

  public static void main(String[] args) {
    Logs.silence();
    System.exit(run(Terminal.system(), List.of(args)));
  }

  /** Returns the exit status. */
  static int run(Terminal terminal, List<String> args) {
    var line = new CommandLine(new Sayso());
    String named = args.isEmpty() ? "" : args.get(0);
    line.getCommandSpec().version("Sayso " + Edition.version());
    boolean needsAll = !COMMANDS.containsKey(named) || named.equals("completion");
    COMMANDS.forEach(
        (name, command) -> {
          if (needsAll || name.equals(named)) {
            line.addSubcommand(name, command.get());
          }
        });
    line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true);
    try {
      CommandLine.ParseResult parsed = line.parseArgs(args.toArray(String[]::new));
      if (CommandLine.printHelpIfRequested(parsed)) {
        return Exit.DONE.status();
      }
      if (!parsed.hasSubcommand()) {
        line.usage(terminal.err());
        return Exit.BAD_INPUT.status();
      }
      List<CommandLine> words = parsed.subcommand().asCommandLineList();
      SaysoCommand last = words.get(words.size() - 1).getCommand();
      return last.execute(terminal, words.get(0).getCommand()).status();
    } catch (CommandLine.ParameterException e) {
      terminal.warn(
          String.valueOf(e.getMessage()).replaceFirst("^Error: ", "")
              + " (see "
              + e.getCommandLine().getCommandSpec().qualifiedName()
              + " --help)");
      return Exit.BAD_INPUT.status();
    }
  }
}
