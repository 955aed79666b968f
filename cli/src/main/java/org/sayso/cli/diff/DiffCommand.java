package org.sayso.cli.diff;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sayso.cli.shell.Batch;
import org.sayso.cli.shell.Context;
import org.sayso.cli.shell.Elements;
import org.sayso.cli.shell.Output;
import org.sayso.cli.shell.Result;
import org.sayso.cli.shell.SaysoCommand;
import org.sayso.core.ava.RiskyWords;
import org.sayso.core.match.ElementMatcher;
import org.sayso.core.match.Match;
import org.sayso.core.read.ScreenFiles;
import org.sayso.core.screen.Node;
import org.sayso.core.screen.Screen;
import org.sayso.fleet.picture.Captions;
import org.sayso.fleet.picture.Change;
import org.sayso.fleet.picture.ScreenDiff;
import org.sayso.vectors.EnglishVectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sayso diff}. */
@Command(description = "Map a screen's elements to the next version's, as the fleet job does.")
public final class DiffCommand extends SaysoCommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "OLD",
      description = "The screen before the update.")
  private @Nullable Path oldFile;

  @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "The screen after it.")
  private @Nullable Path newFile;

  @Option(names = "--batch", description = Batch.HELP)
  private boolean batch;

  @Option(
      names = "--html",
      arity = "0..1",
      paramLabel = "FILE",
      description = "Draw both screens as a web page, into FILE or to standard output.")
  private @Nullable String page;

  @Override
  protected Result run(Context context) {
    if (batch) {
      if (page != null) {
        context.terminal().warn("--html is ignored with --batch");
      }
      return Batch.run(
          context.terminal(),
          line -> diff(read(Path.of(line.string("old"))), read(Path.of(line.string("new")))));
    }
    Screen old = read(required(oldFile, "OLD"));
    Screen now = read(required(newFile, "NEW"));
    List<Match> matches = match(old, now);
    Result result = diff(old, now, matches);
    if (page == null) {
      return result;
    }
    String html =
        new DiffPage(old.packageName())
            .add(oldFile + " → " + newFile, new ScreenDiff(old, now, matches))
            .html();
    if (page.isEmpty()) {
      return result.with("html", html).withText(html);
    }
    Output.write(Path.of(page), html);
    return result.withText("Wrote " + page + ".");
  }

  private static Screen read(Path file) {
    return ScreenFiles.read(file, 0);
  }

  private static List<Match> match(Screen old, Screen now) {
    return new ElementMatcher(RiskyWords.builtIn(), EnglishVectors.get()).match(old, now);
  }

  private static Result diff(Screen old, Screen now) {
    return diff(old, now, match(old, now));
  }

  private static Result diff(Screen old, Screen now, List<Match> matches) {
    var pairs = new JsonArray();
    var text = new StringJoiner("\n").setEmptyValue("The old screen has no labels or controls.");
    for (Match match : matches) {
      Node successor = match.successor();
      var pair = new JsonObject();
      pair.add("old", Elements.json(old, match.old()));
      pair.add("new", Elements.json(now, successor));
      pair.addProperty("confidence", match.confidence());
      pair.addProperty("change", Change.of(old, now, match).word());
      pairs.add(pair);
      if (Captions.isWorthShowing(match.old())) {
        text.add(describe(match));
      }
    }
    return Result.done(text.toString()).with("pairs", pairs);
  }

  private static String describe(Match match) {
    Node successor = match.successor();
    String old =
        String.format(Locale.ROOT, "%4d %s -> ", match.old().position(), Captions.of(match.old()));
    if (successor == null) {
      return old + "nothing";
    }
    String confidence = String.format(Locale.ROOT, "  (%.2f)", match.confidence());
    return old + successor.position() + " " + Captions.of(successor) + confidence;
  }
}
