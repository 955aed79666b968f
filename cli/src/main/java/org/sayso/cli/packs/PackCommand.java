package org.sayso.cli.packs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.sayso.cli.shell.CdnOptions;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Exit;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.cli.shell.Terminal;
import org.sayso.core.error.BadInputException;
import org.sayso.core.error.ServiceException;
import org.sayso.core.text.LocaleCodes;
import org.sayso.engine.packs.Languages;
import org.sayso.engine.packs.NoSuchPackException;
import org.sayso.engine.sync.TrustedCdn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sayso pack}. */
@Command(
    description = "List, install, use or remove languages.",
    subcommands = {
      PackCommand.Show.class,
      PackCommand.Install.class,
      PackCommand.Use.class,
      PackCommand.Remove.class
    })
public final class PackCommand extends SaysoCommand {
  private static final String LOCALE = "Such as de-DE, or just de.";

  record State(List<Languages.Listing> packs, String active) {}

  @Override
  protected Result run(Context context) {
    throw new BadInputException("say what to do: sayso pack list, install, use or remove");
  }

  private abstract static class OnLanguages extends SaysoCommand {
    abstract Result runOn(Languages languages, Context context);

    @Override
    protected final Result run(Context context) {
      try {
        return runOn(
            new Languages(context.home().resolve(".ava"), context.terminal()::warn), context);
      } catch (NoSuchPackException e) {
        context.terminal().warn(e.getMessage() + " (see sayso pack list)");
        Result notFound =
            Result.nothingDone("").with("outcome", "not_found").with("message", e.getMessage());
        return context.json() ? notFound : Result.alreadyShown(Exit.NOTHING_DONE);
      }
    }
  }

  private static String displayName(String locale) {
    return Locale.forLanguageTag(locale).getDisplayName(Locale.ENGLISH);
  }

  private static long kilobytes(long bytes) {
    return Math.round(bytes / 1000.0);
  }

  private static State state(Languages languages) {
    return new State(languages.list(), languages.activeLocale());
  }

  @Command(name = "list", description = "Show the packs that are installed or offered.")
  static final class Show extends OnLanguages {
    @Mixin private final CdnOptions cdn = new CdnOptions();

    @Override
    Result runOn(Languages languages, Context context) {
      reach(context).ifPresent(languages::refresh);
      return Result.done(
          state(languages), languages.list().stream().map(Show::line).collect(joining("\n")));
    }

    /** Being offline is no error, but a manifest that can't be trusted will be. */
    private Optional<TrustedCdn> reach(Context context) {
      try {
        TrustedCdn source = cdn.open(context);
        source.cdn().manifest();
        return Optional.of(source);
      } catch (ServiceException e) {
        if (cdn.isGiven()) {
          throw e;
        }
        context.terminal().warn("listing what this device knows of, as " + e.getMessage());
        return Optional.empty();
      }
    }

    private static String line(Languages.Listing pack) {
      String state =
          pack.locale().equals(LocaleCodes.BUILT_IN)
              ? "built in"
              : pack.installed() ? "installed" : kilobytes(pack.size()) + " KB";
      return "%-7s %-28s %s%s%s"
          .formatted(
              pack.locale(),
              displayName(pack.locale()),
              state,
              pack.active() ? ", in use" : "",
              pack.outdated() ? ", install again to update" : "");
    }
  }

  @Command(name = "install", description = "Download or update packs: all that are named, or none.")
  static final class Install extends OnLanguages {
    @Parameters(paramLabel = "LOCALE", arity = "1..*", description = LOCALE)
    private List<String> codes = new ArrayList<>();

    @Mixin private final CdnOptions cdn = new CdnOptions();

    @Override
    Result runOn(Languages languages, Context context) {
      var text = new StringJoiner("\n");
      install(languages, context)
          .forEach(
              (locale, downloaded) ->
                  text.add(
                      downloaded
                          ? "Installed %s. Switch to it with: sayso pack use %s"
                              .formatted(displayName(locale), locale)
                          : displayName(locale) + " is installed already."));
      return Result.done(state(languages), text.toString());
    }

    private Map<String, Boolean> install(Languages languages, Context context) {
      TrustedCdn source;
      try {
        source = cdn.open(context);
        source.cdn().manifest();
      } catch (ServiceException e) {
        Map<String, Boolean> held = new LinkedHashMap<>();
        codes.forEach(
            code ->
                held.put(
                    LocaleCodes.find(code, languages.installed()).orElseThrow(() -> e), false));
        context.terminal().warn("not looking for updates, as " + e.getMessage());
        return held;
      }
      return languages.install(codes, source, quarterly(context.terminal()));
    }
  }

  /** Says when a download enters another quarter. */
  private static Languages.Progress quarterly(Terminal terminal) {
    Set<String> told = new HashSet<>();
    return (locale, bytes, total) -> {
      long percent = 100 * bytes / Math.max(1, total);
      if (told.add(locale + percent / 25)) {
        terminal.progress(
            "Downloading %s: %d%% of %d KB".formatted(locale, percent, kilobytes(total)));
      }
    };
  }

  @Command(name = "use", description = "Speak to Sayso in an installed language.")
  static final class Use extends OnLanguages {
    @Parameters(paramLabel = "LOCALE", description = LOCALE)
    private String code = "";

    @Override
    Result runOn(Languages languages, Context context) {
      String locale = languages.use(code);
      return Result.done(state(languages), "Now using " + displayName(locale) + ".");
    }
  }

  @Command(name = "remove", description = "Delete packs. What you taught stays.")
  static final class Remove extends OnLanguages {
    @Parameters(paramLabel = "LOCALE", arity = "1..*", description = LOCALE)
    private List<String> codes = new ArrayList<>();

    @Override
    Result runOn(Languages languages, Context context) {
      String removed = String.join(", ", languages.remove(codes));
      return Result.done(
          state(languages),
          "Removed " + removed + ". Using " + displayName(languages.activeLocale()) + ".");
    }
  }
}
